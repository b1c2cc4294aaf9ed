// A form of questions. It enforces the same limits as the server, in the study's own words.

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
  // The browser's own messages would be in the browser's language.
  form.noValidate = true;
  for (const each of fields) each.oninput = () => showFault(each, "");
  const answered = new Promise((resolve) => {
    form.onsubmit = (event) => {
      event.preventDefault();
      const entered = new FormData(form);
      const answers = questions.map((question) => [question.name, answerTo(question, entered)]);
      const faults = questions.map((question, index) => faultIn(question, answers[index][1]));
      for (const [index, fault] of faults.entries()) showFault(fields[index], fault);
      const faulty = form.querySelector("[aria-invalid=true]");
      if (faulty instanceof HTMLElement) return faulty.focus();
      submit.disabled = true;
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
  if (question.type !== "number") return value;
  const digits = value.trim().replace(/\p{Nd}/gu, asWesternDigit);
  return /^-?\d+$/.test(digits) ? String(Number(digits)) : digits;
}

/** @param {string} digit Unicode has each script's digits in a run of ten, from zero. */
function asWesternDigit(digit) {
  const code = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - before - 1))) before += 1;
  return String(before % 10);
}

/** @type {(question: Question, answer: string) => string} */
function faultIn({ type, required, minimum, maximum }, answer) {
  if (!answer) return required ? text("answer_required") : "";
  const fits = /^-?\d{1,15}$/.test(answer) && minimum <= +answer && +answer <= maximum;
  return type !== "number" || fits ? "" : text("number_needed", { minimum, maximum });
}

/** @type {(field: HTMLElement, fault: string) => void} */
function showFault(field, fault) {
  field.querySelector(".fault")?.remove();
  if (fault) field.append(element("strong", { className: "fault", role: "alert" }, fault));
  field.querySelector("input, textarea")?.setAttribute("aria-invalid", String(Boolean(fault)));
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
  // Not type="number", which drops the digits of an Arabic or Persian keyboard.
  const numeric = question.type === "number" && question.minimum >= 0;
  const input =
    question.type === "paragraph"
      ? element("textarea", { ...shared, maxLength, rows: 5 })
      : element("input", { ...shared, maxLength, inputMode: numeric ? "numeric" : "text" });
  return element("label", { className: "question" }, element("span", {}, ...prompt), input);
}
