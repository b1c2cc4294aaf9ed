import { svg } from "./dom.js";
import { BODY_RADIUS, LEGS, REACH } from "./legs.js";

const MAX_LEGS = 16;
const STROKE = 2.8;

/**
 * Draw an amoeba with evenly spaced legs, clockwise from 12 o'clock.
 * @param {string[]} legs One to 16 ids, from "1a" to "16b".
 * @returns {SVGSVGElement}
 */
export function drawAmoeba(legs) {
  if (legs.length < 1 || legs.length > MAX_LEGS) {
    throw new RangeError(`An amoeba has 1 to ${MAX_LEGS} legs, not ${legs.length}`);
  }
  const drawing = svg("svg", {
    class: "amoeba",
    role: "img",
    viewBox: `${-REACH} ${-REACH} ${2 * REACH} ${2 * REACH}`,
    fill: "none",
    stroke: "#000",
    "stroke-width": STROKE,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  });
  legs.forEach((id, position) => {
    if (!Object.hasOwn(LEGS, id)) throw new RangeError(`Unknown leg "${id}"`);
    const { line, solid, weight = STROKE } = LEGS[id];
    const angle = (360 * position) / legs.length - 90;
    const leg = svg("g", { "data-leg": id, transform: `rotate(${angle})` });
    leg.append(svg("path", { d: line, "stroke-width": weight }));
    if (solid) leg.append(svg("path", { d: solid, fill: "#000" }));
    drawing.append(leg);
  });
  // Last, so that it hides the stalks' round ends.
  drawing.append(svg("circle", { class: "body", r: BODY_RADIUS, fill: "#fff" }));
  return drawing;
}
