// The order and timing of trials that are one choice each, and the rests between their blocks.

import { awaitChoice } from "./choice.js";
import { config, text } from "./config.js";
import { actions, button, setNotice, showPage } from "./dom.js";
import { between, display } from "./frames.js";
import { largeEnough } from "./window-size.js";

export class Trials {
  #stage;
  /** @type {number | null} When the blank began, if the last feedback gave way to one. */
  #blankOnset = null;
  /** @type {{onset: number, pressed: number} | null} Null if it was answered before a reload. */
  #last = null;

  /** @param {import("./stage.js").Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  /**
   * @param {any} view
   * @param {() => void} onShow
   */
  async run(view, onShow) {
    const stage = this.#stage;
    stage.prepare(view);
    const blank = this.#blankOnset ?? (await display(() => stage.enter("blank")));
    this.#blankOnset = null;
    const onset = await whenThereIsRoom(() => {
      onShow();
      stage.enter("stimulus");
    }, blank + config.settings.blank_ms);
    stage.start(onset);
    const keys = stage.choices.map(({ key }) => key);
    const { choice, input, pressed } = await awaitChoice(stage.buttons, keys, onset);
    stage.showChoice(choice);
    this.#last = { onset, pressed };
    return {
      choice,
      input,
      rt_ms: between(onset, pressed),
      blank_ms: between(blank, onset),
      stimulus_px: stage.stimulus.offsetWidth,
    };
  }

  /** @param {any} feedback */
  async giveFeedback(feedback) {
    const [stage, trial] = [this.#stage, this.#last];
    if (!trial) stage.prepare(feedback);
    const onset = await display(() => stage.showFeedback(feedback));
    const end = await display(() => stage.enter("blank"), onset + config.settings.feedback_ms);
    this.#blankOnset = end;
    return {
      stimulus_ms: trial && between(trial.onset, onset),
      feedback_delay_ms: trial && between(trial.pressed, onset),
      feedback_ms: between(onset, end),
      feedback_replayed: !trial,
    };
  }

  /**
   * @param {number} block The one that has ended.
   * @param {...Node} content
   * @returns {Promise<object>}
   */
  rest(block, ...content) {
    this.#blankOnset = null;
    return new Promise((resolve) => {
      const next = button(text("continue"), () => resolve({}));
      showPage("rest", text("rest_heading", { block }), ...content, actions(next));
      next.focus();
    });
  }
}

/** @type {(reveal: () => void, due: number) => Promise<number>} */
async function whenThereIsRoom(reveal, due) {
  let revealed = false;
  const onset = await display(() => {
    revealed = largeEnough.matches;
    if (revealed) reveal();
  }, due);
  if (revealed) return onset;
  setNotice(text("too_small"));
  while (!largeEnough.matches) await display(() => {});
  setNotice("");
  return whenThereIsRoom(reveal, due);
}
