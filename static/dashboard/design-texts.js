// The texts of the form: their standard wording, their warnings and their rendered Markdown.

import { all, inputIn, one } from "./design-values.js";

/** @typedef {{standard: string, warning: string, html?: string}} About */

/** @param {HTMLElement} root */
export function offerStandardTexts(root) {
  for (const offer of all(root, ".standard")) {
    const field = /** @type {HTMLElement} */ (offer.closest(".text"));
    offer.hidden = inputIn(field).value === field.dataset.standard;
    one(offer, "span")?.replaceChildren(`Standard: ${field.dataset.standard}`);
  }
}

/** @param {HTMLElement} field */
export function restore(field) {
  const input = inputIn(field);
  input.select();
  input.focus();
  // Unlike setting the value, this can be undone with Ctrl-Z.
  document.execCommand("insertText", false, field.dataset.standard);
  input.value = field.dataset.standard ?? "";
}

/**
 * @param {HTMLElement} root
 * @param {Record<string, About>} texts
 * @param {string} [direction] Only if the whole form is valid, and so `standard` is up to date.
 */
export function describeTexts(root, texts, direction) {
  for (const field of all(root, ".text")) {
    const { standard, warning, html } = texts[String(field.dataset.key)];
    one(field, ".warning").textContent = warning;
    const rendered = one(field, ".rendered");
    if (rendered) {
      // The server has escaped whatever HTML the author wrote.
      rendered.innerHTML = html;
      rendered.dir = direction ?? rendered.dir;
      for (const link of rendered.querySelectorAll("a")) link.target = "_blank";
    }
    if (!direction || standard === field.dataset.standard) continue;
    const input = inputIn(field);
    if (input.value === field.dataset.standard) input.value = standard;
    field.dataset.standard = standard;
  }
  offerStandardTexts(root);
}
