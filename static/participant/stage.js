// The screen of a trial that is one choice. Every part keeps its place in every phase.

import { config, text } from "./config.js";
import { element, showScreen } from "./dom.js";

/** A task's own stage gives `draw`, and may give `start`, `reveal` and `score`. */
export class Stage {
  #status = element("dl", { className: "status" });
  stimulus = element("div", { className: "stimulus" });
  message = element("p", { className: "verdict", role: "status" });
  controls = element("div", { className: "controls" }, this.message);
  #root = element("div", { className: "stage" }, this.#status, this.stimulus, this.controls);

  /** @param {{name: string, key: string}[]} choices */
  constructor(choices) {
    this.choices = choices;
    this.buttons = choices.map(({ name, key }) =>
      element("button", { type: "button" }, name, element("kbd", {}, key)),
    );
    this.controls.append(...this.buttons);
  }

  /** @param {any} _trial Fills `stimulus`. */
  draw(_trial) {}

  /** @param {number} _onset Of the stimulus. */
  start(_onset) {}

  /** @param {number} _label Marks the right answer. */
  reveal(_label) {}

  /** @type {(status: any) => Record<string, string>} More lines, by the name of their text. */
  score(_status) {
    return {};
  }

  /** @param {any} trial Drawn out of sight, so that showing it is one cheap change. */
  prepare(trial) {
    this.#root.dataset.phase = "blank";
    this.draw(trial);
    this.message.className = "verdict";
    this.message.textContent = text("trial_question");
    for (const button of this.buttons) button.className = "";
    this.#showStatus(trial.status);
  }

  /** @param {"blank" | "stimulus" | "feedback"} phase */
  enter(phase) {
    this.#root.dataset.phase = phase;
    if (!this.#root.isConnected) showScreen("task", this.#root);
  }

  /** @param {number} choice */
  showChoice(choice) {
    this.buttons[choice].className = "chosen";
    this.#root.dataset.phase = "answered";
  }

  /** @param {{label: number, choice: number, points: number, status: any}} feedback */
  showFeedback({ label, choice, points, status }) {
    const verdict = label === choice ? "right" : "wrong";
    this.showChoice(choice);
    this.reveal(label);
    this.message.className = `verdict ${verdict}`;
    this.message.replaceChildren(
      element("strong", {}, text(verdict)),
      element("span", {}, text("feedback", { category: this.choices[label].name, earned: points })),
    );
    this.#showStatus(status);
    this.enter("feedback");
  }

  /** @param {{trial?: any, feedback?: any}} specimen For the Design tab. */
  holdStill({ trial, feedback }) {
    this.prepare(trial ?? feedback);
    if (trial) this.enter("stimulus");
    else this.showFeedback(feedback);
  }

  /** @param {{trial: number, block: number}} status */
  #showStatus(status) {
    const rows = {
      trial: text("progress", { done: status.trial, total: config.settings.trials }),
      block: text("progress", { done: status.block, total: config.settings.blocks }),
      ...this.score(status),
    };
    this.#status.replaceChildren(
      ...Object.entries(rows).flatMap(([name, value]) => [
        element("dt", {}, text(name)),
        element("dd", { id: `status-${name}` }, value),
      ]),
    );
  }
}
