import { BODY_RADIUS, LEGS, REACH } from "./legs.js";

const MAX_LEGS = 16;
const STROKE = 2.8;

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @returns {SVGElementTagNameMap[Tag]}
 */
function element(tag, attributes) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  return node;
}

/**
 * Draw an amoeba with evenly spaced legs, clockwise from 12 o'clock.
 * @param {string[]} legs One to 16 ids, from "1a" to "16b".
 * @returns {SVGSVGElement}
 */
export function drawAmoeba(legs) {
  if (legs.length < 1 || legs.length > MAX_LEGS) {
    throw new RangeError(`An amoeba has 1 to ${MAX_LEGS} legs, not ${legs.length}`);
  }
  const svg = element("svg", {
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
    const leg = element("g", { "data-leg": id, transform: `rotate(${angle})` });
    leg.append(element("path", { d: line, "stroke-width": weight }));
    if (solid) leg.append(element("path", { d: solid, fill: "#000" }));
    svg.append(leg);
  });
  // Last, so that it hides the stalks' round ends.
  svg.append(element("circle", { class: "body", r: BODY_RADIUS, fill: "#fff" }));
  return svg;
}
