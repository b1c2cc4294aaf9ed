import { svg } from "./dom.js";

/** @typedef {{tag: "path", attributes: Record<string, string>, text?: string}} Shape */

/** @param {Shape[]} shapes As `tasks/choice/drawing.py` describes them. */
export function drawPicture(shapes) {
  const drawn = shapes.map(({ tag, attributes, text }) => svg(tag, attributes, new Text(text)));
  return svg("svg", { class: "picture", role: "img", viewBox: "0 0 100 100" }, ...drawn);
}
