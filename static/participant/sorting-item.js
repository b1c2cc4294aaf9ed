// An item: a square with a character in each quadrant, and one in a circle on each corner.

import { svg } from "./dom.js";
import { CHARACTERS } from "./sorting-characters.js";

/** @type {(near: number, far: number) => number[][]} */
const corners = (near, far) => [
  [near, near],
  [far, near],
  [near, far],
  [far, far],
];
const CIRCLES = corners(17, 95);
const FEATURES = [...corners(40.5, 71.5), ...CIRCLES];

/** @param {number} number From 1. */
export function drawCharacter(number) {
  const [, outline, solid = ""] = CHARACTERS[number - 1];
  return svg(
    "g",
    { "data-character": number },
    svg("path", { class: "outline", d: outline }),
    svg("path", { class: "solid", d: solid }),
  );
}

/** @param {number[]} characters One for each feature, or none for a blank item. */
export function drawItem(characters) {
  const placed = characters.map((number, feature) => {
    const [x, y] = FEATURES[feature];
    const character = drawCharacter(number);
    character.setAttribute("transform", `translate(${x - 10} ${y - 10})`);
    return character;
  });
  return svg(
    "svg",
    { class: "drawing", viewBox: "0 0 112 112", role: "img" },
    // Without it, the circles of neighbouring items seem to belong together.
    svg("rect", { class: "card", x: -1, y: -1, width: 114, height: 114, rx: 18 }),
    svg("rect", { class: "frame", x: 24, y: 24, width: 64, height: 64 }),
    svg("path", { class: "divider", d: "M56 24V88M24 56H88" }),
    ...CIRCLES.map(([cx, cy]) => svg("circle", { class: "frame", cx, cy, r: 16.5 })),
    ...placed,
  );
}
