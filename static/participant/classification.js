// The classification task: its trials, and the rests between blocks.

import { drawAmoeba } from "./amoeba.js";
import { AmoebaStage, percent } from "./classification-stage.js";
import { text } from "./config.js";
import { element } from "./dom.js";
import { Trials } from "./trials.js";

const trials = new Trials(new AmoebaStage());

/** @param {{legs: string[]}} example */
export function drawExample({ legs }) {
  const amoeba = drawAmoeba(legs);
  amoeba.setAttribute("aria-label", text("amoeba"));
  return element("figure", {}, amoeba, element("figcaption", {}, text("example_caption")));
}

/**
 * @param {any} view
 * @param {() => void} onShow
 */
export function present(view, onShow) {
  if (view.type !== "rest") return trials.run(view, onShow);
  return trials.rest(view.blocks.length, scores(view.blocks));
}

/** @param {any} feedback */
export const giveFeedback = (feedback) => trials.giveFeedback(feedback);

/** @param {number[][]} blocks Trials, right answers and points in each block so far. */
function scores(blocks) {
  /** @type {(tag: "th" | "td", cells: unknown[]) => HTMLElement} */
  const row = (tag, cells) => element("tr", {}, ...cells.map((c) => element(tag, {}, String(c))));
  const rows = blocks.map(([answered, right, points], index) =>
    row("td", [index + 1, percent(right, answered), points]),
  );
  const head = element("thead", {}, row("th", [text("block"), text("accuracy"), text("points")]));
  return element("table", {}, head, element("tbody", {}, ...rows));
}
