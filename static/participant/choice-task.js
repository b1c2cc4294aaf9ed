// Any task that is declared as a `ChoiceTask`: the server describes each stimulus.

import { config, text } from "./config.js";
import { element } from "./dom.js";
import { drawPicture } from "./picture.js";
import { Stage } from "./stage.js";
import { Trials } from "./trials.js";

const MOST_IN_A_ROW = 4;

/** @param {import("./picture.js").Shape[]} shapes */
function labelled(shapes) {
  const picture = drawPicture(shapes);
  const words = shapes.map((shape) => shape.text ?? "").join(" ");
  picture.setAttribute("aria-label", words.trim() || text("stimulus"));
  return picture;
}

class PictureStage extends Stage {
  constructor() {
    super(config.settings.choices);
    const count = this.buttons.length;
    const across = count > MOST_IN_A_ROW ? Math.ceil(count / 2) : count;
    this.controls.style.setProperty("--across", String(across));
  }

  /** @param {any} trial */
  draw({ picture }) {
    this.stimulus.replaceChildren(labelled(picture));
  }

  /** @param {number} label */
  reveal(label) {
    this.buttons[label].classList.add("answer");
  }
}

export const stage = new PictureStage();
const trials = new Trials(stage);

/** @param {any} example */
export function drawExample({ picture }) {
  const caption = element("figcaption", {}, text("example_caption"));
  return element("figure", {}, labelled(picture), caption);
}

/**
 * @param {any} view
 * @param {() => void} onShow
 */
export function present(view, onShow) {
  return view.type === "rest" ? trials.rest(view.block) : trials.run(view, onShow);
}

/** @param {any} feedback */
export const giveFeedback = (feedback) => trials.giveFeedback(feedback);
