// The trial screen, with an amoeba, the timer and the score.

import { drawAmoeba } from "./amoeba.js";
import { config, text } from "./config.js";
import { element } from "./dom.js";
import { Stage } from "./stage.js";

/** @typedef {{name: string, colour: string, key: string}} Category */
/** @typedef {Record<"trial" | "block" | "answered" | "correct" | "points", number>} Status */

const { settings } = config;
/** @type {Category[]} */
const categories = settings.categories;

/** @type {(part: number, whole: number) => string} */
export const percent = (part, whole) =>
  text("percent", { number: Math.round((100 * part) / whole) });

export class AmoebaStage extends Stage {
  #name = element("span", { className: "category" });
  #bar = element("div");
  #timer = element("div", { className: "timer" }, this.#bar);
  /** @type {Animation | null} */
  #draining = null;
  #timed = false;

  constructor() {
    super(categories);
    this.controls.before(this.#timer);
    this.buttons[0].after(this.message);
  }

  /** @param {{legs: string[], timer: boolean, reshown: boolean, status: Status}} trial */
  draw({ legs, timer, reshown }) {
    const amoeba = drawAmoeba(legs);
    amoeba.setAttribute("aria-label", text("amoeba"));
    this.#name.textContent = "";
    this.stimulus.replaceChildren(amoeba, this.#name);
    this.#draining?.cancel();
    this.#draining = null;
    this.#timer.hidden = !timer;
    this.#timed = timer && !reshown;
    this.#bar.hidden = !this.#timed;
  }

  /** @param {number} onset */
  start(onset) {
    if (!this.#timed) return;
    const keyframes = { transform: ["scaleY(1)", "scaleY(0)"] };
    this.#draining = this.#bar.animate(keyframes, { duration: settings.timer_ms, fill: "both" });
    this.#draining.startTime = onset;
  }

  /** @param {number} choice */
  showChoice(choice) {
    this.#draining?.pause();
    super.showChoice(choice);
  }

  /** @param {number} label */
  reveal(label) {
    const { name, colour } = categories[label];
    // A replay does not know where the bar stood.
    if (!this.#draining) this.#bar.hidden = true;
    this.stimulus.querySelector(".body")?.setAttribute("fill", colour);
    this.#name.textContent = name;
    this.#name.style.color = inkOn(colour);
    const longestWord = Math.max(...name.split(" ").map((word) => word.length));
    this.#name.style.setProperty("--letters", String(longestWord));
  }

  /** @param {Status} status */
  score({ answered, correct, points }) {
    return { accuracy: answered ? percent(correct, answered) : "–", points: String(points) };
  }
}

/** @param {string} colour As #rrggbb. */
function inkOn(colour) {
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  return 0.299 * red + 0.587 * green + 0.114 * blue > 128 ? "#000" : "#fff";
}
