// The classification task: the order and timing of a trial, and the rests between blocks.

import { drawAmoeba } from "./amoeba.js";
import { awaitChoice } from "./choice.js";
import { percent, Stage } from "./classification-stage.js";
import { config, text } from "./config.js";
import { actions, button, element, setNotice, showPage } from "./dom.js";
import { between, display } from "./frames.js";
import { largeEnough } from "./window-size.js";

const { settings } = config;
/** @type {string[]} */
const keys = settings.categories.map((/** @type {any} */ category) => category.key);
const stage = new Stage();

/** @type {number | null} When the blank began, if the last feedback gave way to one. */
let blankOnset = null;
/** @type {{onset: number, pressed: number} | null} Null if it was answered before a reload. */
let lastTrial = null;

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
  return view.type === "rest" ? showRest(view.blocks) : runTrial(view, onShow);
}

/**
 * @param {any} view
 * @param {() => void} onShow
 */
async function runTrial(view, onShow) {
  stage.prepare(view);
  const blank = blankOnset ?? (await display(() => stage.showBlank()));
  blankOnset = null;
  const onset = await revealWhenThereIsRoom(onShow, blank + settings.blank_ms);
  stage.startTimer(onset);
  const { choice, input, pressed } = await awaitChoice(stage.buttons, keys, onset);
  stage.showChoice(choice);
  lastTrial = { onset, pressed };
  return {
    choice,
    input,
    rt_ms: between(onset, pressed),
    blank_ms: between(blank, onset),
    stimulus_px: stage.stimulusSize(),
  };
}

/** @param {any} feedback */
export async function giveFeedback(feedback) {
  const trial = lastTrial;
  if (!trial) stage.prepare(feedback);
  const onset = await display(() => stage.showFeedback(feedback));
  blankOnset = await display(() => stage.showBlank(), onset + settings.feedback_ms);
  return {
    stimulus_ms: trial && between(trial.onset, onset),
    feedback_delay_ms: trial && between(trial.pressed, onset),
    feedback_ms: between(onset, blankOnset),
    feedback_replayed: !trial,
  };
}

/** @type {(onShow: () => void, due: number) => Promise<number>} */
async function revealWhenThereIsRoom(onShow, due) {
  let revealed = false;
  const onset = await display(() => {
    revealed = largeEnough.matches;
    if (!revealed) return;
    onShow();
    stage.showStimulus();
  }, due);
  if (revealed) return onset;
  setNotice(text("too_small"));
  while (!largeEnough.matches) await display(() => {});
  setNotice("");
  return revealWhenThereIsRoom(onShow, due);
}

/**
 * @param {number[][]} blocks Trials, right answers and points in each block so far.
 * @returns {Promise<object>}
 */
function showRest(blocks) {
  blankOnset = null;
  /** @type {(tag: "th" | "td", cells: unknown[]) => HTMLElement} */
  const row = (tag, cells) => element("tr", {}, ...cells.map((c) => element(tag, {}, String(c))));
  const rows = blocks.map(([trials, right, points], index) =>
    row("td", [index + 1, percent(right, trials), points]),
  );
  const head = element("thead", {}, row("th", [text("block"), text("accuracy"), text("points")]));
  return new Promise((resolve) => {
    const next = button(text("continue"), () => resolve({}));
    const table = element("table", {}, head, element("tbody", {}, ...rows));
    showPage("rest", text("rest_heading", { block: blocks.length }), table, actions(next));
    next.focus();
  });
}
