// The steps that every task shares.

import { config, text } from "./config.js";
import { element, prose, showPage } from "./dom.js";
import { wayOut } from "./ending.js";
import { questionForm } from "./question-form.js";

/** @param {any} view */
export function askQuestions(view) {
  const { form, answered } = questionForm(view);
  showPage(view.section, text(`${view.section}_heading`), form);
  return answered;
}

/**
 * @param {any} view
 * @param {Element} example
 */
export function showInstructions(view, example) {
  const { form, answered } = questionForm({ questions: [], longest_answer: 0 });
  const words = element("div", {}, prose(view.html), form);
  showPage("instructions", text("instructions_heading"), columns(words, example));
  return answered.then(() => ({}));
}

/** @param {any} view */
export function checkComprehension(view) {
  const { form, answered } = questionForm(view);
  if (view.attempt > 1) {
    const message = `${text("comprehension_retry")} ${text("comprehension_attempt", view)}`;
    form.prepend(element("p", { className: "retry", role: "alert" }, message));
  }
  // The instructions stay readable: this checks understanding, not memory.
  const heading = element("h2", {}, text("instructions_heading"));
  const instructions = element("aside", {}, heading, prose(view.html));
  showPage("comprehension", text("comprehension_heading"), columns(form, instructions));
  return answered;
}

/** @param {any} view Of type `finished`, `screened_out`, `stopped` or `withdrawn`. */
export function showEnd(view) {
  const heading = view.type === "finished" ? text("end_heading") : config.title;
  showPage(`ended ${view.type.replace("_", "-")}`, heading, prose(view.html), wayOut(view));
}

/** @param {...Element} children */
function columns(...children) {
  return element("div", { className: "columns" }, ...children);
}
