// The sorting task: a trial's sort, its two questions and its score.

import { awaitChoice } from "./choice.js";
import { config, text } from "./config.js";
import { actions, button, element, showPage } from "./dom.js";
import { between, display } from "./frames.js";
import { Board, showStage, stageOf } from "./sorting-board.js";
import { createEditor } from "./sorting-editor.js";
import { drawItem } from "./sorting-item.js";
import { practise } from "./sorting-practice.js";
import { Work } from "./sorting-work.js";

/** @import {Draft} from "./drafts.js" */

const { settings } = config;

/** @type {(name: string, values?: any, className?: string) => HTMLElement} */
const line = (name, values, className = "") => element("p", { className }, text(name, values));

/** @type {(characters: number[], label: string) => Element} */
function labelledItem(characters, label) {
  const item = drawItem(characters);
  item.ariaLabel = label;
  return item;
}

/** @param {{characters: number[]}} example */
export function drawExample({ characters }) {
  const caption = text("example_caption");
  return element(
    "figure",
    {},
    labelledItem(characters, caption),
    element("figcaption", {}, caption),
  );
}

/** @type {(view: any, onShow: () => void, draft: Draft) => Promise<object>} */
export function present(view, onShow, draft) {
  /** @param {HTMLElement} stage */
  const reveal = (stage) =>
    display(() => {
      onShow();
      showStage(stage);
    });
  switch (view.type) {
    case "practice":
      return practise(view);
    case "sort":
      return view.supervised ? showGroups(view, reveal) : askToSort(view, reveal, draft);
    case "choice":
      return askQuestion(view, onShow);
    default:
      return showScore(view);
  }
}

/** @typedef {(stage: HTMLElement) => Promise<number>} Reveal Shows a stage, and gives its onset. */

/** @param {{trial: number}} view */
function heading({ trial }) {
  return element("h1", {}, text("round", { trial }));
}

/** @type {(view: any, reveal: Reveal) => Promise<object>} */
async function showGroups(view, reveal) {
  const board = new Board(view.items, view.layout, false);
  const next = element("button", { type: "button", className: "primary" }, text("continue"));
  /** @type {Promise<MouseEvent>} */
  const pressed = new Promise((resolve) => next.addEventListener("click", resolve));
  const guide = element("div", { className: "guide" }, heading(view), line("sort_supervised"));
  const onset = await reveal(stageOf("view", board, guide, next));
  next.focus({ preventScroll: true });
  return { sort_ms: between(onset, (await pressed).timeStamp), item_px: board.itemPixels() };
}

/** @type {(view: any, reveal: Reveal, draft: Draft) => Promise<object>} */
async function askToSort(view, reveal, draft) {
  const work = new Work(view.layout, draft.content);
  const words = [heading(view), line("sort_unsupervised")];
  const { board, stage, finished } = createEditor("sort", view.items, work, words, () =>
    draft.save(work.saved()),
  );
  work.startClock(await reveal(stage));
  const sort_ms = work.elapsed(await finished);
  return { ...work.saved(), sort_ms, item_px: board.itemPixels() };
}

/** @type {(view: any, onShow: () => void) => Promise<object>} */
async function askQuestion(view, onShow) {
  /** @type {HTMLButtonElement[]} */
  const options = view.options.map(
    (/** @type {number[]} */ characters, /** @type {number} */ index) =>
      element(
        "button",
        { type: "button" },
        labelledItem(characters, text("option", { option: index + 1 })),
      ),
  );
  const question = element(
    "div",
    { className: "asked" },
    line("question_probe"),
    element("div", { className: "probe" }, labelledItem(view.probe, text("probe"))),
    line("question_options"),
    element("div", { className: "options" }, ...options),
    line("question_keys", {}, "quiet"),
  );
  const board = new Board(view.items, view.layout, false);
  const stage = stageOf(
    "blank",
    board,
    heading(view),
    line("question_number", view, "quiet"),
    question,
  );
  // The blank marks the change of question, and swallows the second half of a double click.
  const blank = await display(() => showStage(stage));
  const onset = await display(() => {
    onShow();
    stage.dataset.phase = "question";
  }, blank + settings.blank_ms);
  const { choice, input, pressed } = await awaitChoice(options, ["ArrowLeft", "ArrowRight"], onset);
  options[choice].classList.add("chosen");
  stage.dataset.phase = "answered";
  return { choice, input, rt_ms: between(onset, pressed) };
}

/** @type {(view: any) => Promise<object>} */
function showScore(view) {
  return new Promise((resolve) => {
    const next = button(text("continue"), () => resolve({}));
    const ahead = line(view.trial < settings.trials ? "score_next" : "score_last", {}, "quiet");
    showPage("score", text("round", view), line("score", view, "result"), ahead, actions(next));
    next.focus();
  });
}
