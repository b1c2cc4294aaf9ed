// The steps that every task shares.

import { config, text } from "./config.js";
import { actions, button, element, prose, showPage } from "./dom.js";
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

/** @param {any} view */
export function showEnd(view) {
  if (!view.code) return showPage("screened-out", config.title, prose(view.html));
  const code = element("code", { id: "code" }, view.code);
  const row = actions(code);
  // Browsers offer the clipboard to HTTPS pages and localhost only.
  if (navigator.clipboard) {
    const copy = async () => {
      await navigator.clipboard.writeText(view.code);
      copier.textContent = text("copied");
    };
    const copier = button(text("copy"), copy, "secondary");
    row.append(copier);
  }
  showPage("finished", text("end_heading"), prose(view.html), element("p", {}, text("code")), row);
}

/** @param {...Element} children */
function columns(...children) {
  return element("div", { className: "columns" }, ...children);
}
