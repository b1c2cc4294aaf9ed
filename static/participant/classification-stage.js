// The trial screen. Every part keeps its place in every phase, so nothing shifts.

import { drawAmoeba } from "./amoeba.js";
import { config, text } from "./config.js";
import { element, showScreen } from "./dom.js";

/** @typedef {{name: string, colour: string, key: string}} Category */
/** @typedef {Record<"trial" | "block" | "answered" | "correct" | "points", number>} Status */

const { settings } = config;
/** @type {Category[]} */
const categories = settings.categories;

/** @type {(part: number, whole: number) => string} */
export const percent = (part, whole) =>
  text("percent", { number: Math.round((100 * part) / whole) });

export class Stage {
  buttons = categories.map(({ name, key }) =>
    element("button", { type: "button" }, name, element("kbd", {}, key)),
  );
  #status = element("dl", { className: "status" });
  #name = element("span", { className: "category" });
  #stimulus = element("div", { className: "stimulus" });
  #bar = element("div");
  #timer = element("div", { className: "timer" }, this.#bar);
  #message = element("p", { className: "verdict", role: "status" });
  #controls = element(
    "div",
    { className: "controls" },
    this.buttons[0],
    this.#message,
    this.buttons[1],
  );
  #root = element(
    "div",
    { className: "stage" },
    this.#status,
    this.#stimulus,
    this.#timer,
    this.#controls,
  );
  /** @type {Animation | null} */
  #draining = null;
  #timed = false;

  /**
   * Draw a trial out of sight, so that showing it is one cheap change.
   * @param {{legs: string[], timer: boolean, reshown: boolean, status: Status}} trial
   */
  prepare({ legs, timer, reshown, status }) {
    this.#root.dataset.phase = "blank";
    const amoeba = drawAmoeba(legs);
    amoeba.setAttribute("aria-label", text("amoeba"));
    this.#name.textContent = "";
    this.#stimulus.replaceChildren(amoeba, this.#name);
    this.#message.className = "verdict";
    this.#message.textContent = text("trial_question");
    for (const button of this.buttons) button.className = "";
    this.#draining?.cancel();
    this.#draining = null;
    this.#timer.hidden = !timer;
    this.#timed = timer && !reshown;
    this.#bar.hidden = !this.#timed;
    this.#showStatus(status);
  }

  showBlank() {
    this.#enter("blank");
  }

  showStimulus() {
    this.#enter("stimulus");
  }

  /** @param {number} onset */
  startTimer(onset) {
    if (!this.#timed) return;
    const keyframes = { transform: ["scaleY(1)", "scaleY(0)"] };
    this.#draining = this.#bar.animate(keyframes, { duration: settings.timer_ms, fill: "both" });
    this.#draining.startTime = onset;
  }

  /** @param {number} choice */
  showChoice(choice) {
    this.#draining?.pause();
    this.buttons[choice].className = "chosen";
    this.#root.dataset.phase = "answered";
  }

  /** @param {{label: number, choice: number, points: number, status: Status}} feedback */
  showFeedback({ label, choice, points, status }) {
    const { name, colour } = categories[label];
    const verdict = label === choice ? "right" : "wrong";
    this.showChoice(choice);
    // A replay does not know where the bar stood.
    if (!this.#draining) this.#bar.hidden = true;
    this.#stimulus.querySelector(".body")?.setAttribute("fill", colour);
    this.#name.textContent = name;
    this.#name.style.color = inkOn(colour);
    const longestWord = Math.max(...name.split(" ").map((word) => word.length));
    this.#name.style.setProperty("--letters", String(longestWord));
    this.#message.className = `verdict ${verdict}`;
    this.#message.replaceChildren(
      element("strong", {}, text(verdict)),
      element("span", {}, text("feedback", { category: name, earned: points })),
    );
    this.#showStatus(status);
    this.#enter("feedback");
  }

  stimulusSize() {
    return this.#stimulus.offsetWidth;
  }

  /** @param {string} phase */
  #enter(phase) {
    this.#root.dataset.phase = phase;
    if (!this.#root.isConnected) showScreen("task", this.#root);
  }

  /** @param {Status} status */
  #showStatus({ trial, block, answered, correct, points }) {
    const rows = {
      trial: text("progress", { done: trial, total: settings.trials }),
      block: text("progress", { done: block, total: settings.blocks }),
      accuracy: answered ? percent(correct, answered) : "–",
      points: String(points),
    };
    this.#status.replaceChildren(
      ...Object.entries(rows).flatMap(([name, value]) => [
        element("dt", {}, text(name)),
        element("dd", { id: `status-${name}` }, value),
      ]),
    );
  }
}

/** @param {string} colour As #rrggbb. */
function inkOn(colour) {
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  return 0.299 * red + 0.587 * green + 0.114 * blue > 128 ? "#000" : "#fff";
}
