// A form of questions. The browser enforces the same limits as the server.

import { text } from "./config.js";
import { actions, element } from "./dom.js";

/**
 * @typedef {object} Question
 * @property {string} name
 * @property {string} prompt
 * @property {"choice" | "number" | "text" | "paragraph"} type
 * @property {string[]} options
 * @property {boolean} required
 * @property {number} minimum
 * @property {number} maximum
 */

/**
 * @param {{questions: Question[], longest_answer: number}} view
 * @returns {{form: HTMLFormElement, answered: Promise<object>}}
 */
export function questionForm({ questions, longest_answer: longest }) {
  const submit = element("button", { className: "primary" }, text("continue"));
  const fields = questions.map((question) => field(question, longest));
  const form = element("form", { autocomplete: "off" }, ...fields, actions(submit));
  const answered = new Promise((resolve) => {
    form.onsubmit = (event) => {
      event.preventDefault();
      submit.disabled = true;
      const entered = new FormData(form);
      const answers = questions.map((question) => [question.name, answerTo(question, entered)]);
      resolve({ answers: Object.fromEntries(answers) });
    };
  });
  return { form, answered };
}

/** Prefixed, because a field named "append" or "submit" would hide the form's own method. */
function fieldName(/** @type {Question} */ question) {
  return `answer-${question.name}`;
}

/**
 * @param {Question} question
 * @param {FormData} entered
 */
function answerTo(question, entered) {
  const value = String(entered.get(fieldName(question)) ?? "");
  if (value === "") return "";
  if (question.type === "choice") return question.options[Number(value)];
  // Number fields also accept "3e1" and "30.0".
  return question.type === "number" ? String(Number(value)) : value;
}

/**
 * @param {Question} question
 * @param {number} maxLength
 */
function field(question, maxLength) {
  const shared = { name: fieldName(question), required: question.required };
  const optional = question.required ? "" : ` (${text("optional")})`;
  const prompt = [question.prompt, element("span", { className: "quiet" }, optional)];
  if (question.type === "choice") {
    const options = question.options.map((option, index) => {
      const radio = element("input", { ...shared, type: "radio", value: String(index) });
      return element("label", { className: "option" }, radio, option);
    });
    return element("fieldset", {}, element("legend", {}, ...prompt), ...options);
  }
  const limits = { min: String(question.minimum), max: String(question.maximum) };
  const input =
    question.type === "paragraph"
      ? element("textarea", { ...shared, maxLength, rows: 5 })
      : element("input", { ...shared, ...limits, maxLength, type: question.type });
  return element("label", { className: "question" }, element("span", {}, ...prompt), input);
}
