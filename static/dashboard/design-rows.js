// Adding, removing and ordering rows, and hiding the fields that do not apply.

import { all, inputIn, one, partsOf, read } from "./design-values.js";

let added = 0;

/** @type {Record<string, (list: HTMLElement, row: HTMLElement) => void>} */
export const ROW_ACTIONS = {
  add(list) {
    added += 1;
    const template = one(list, "template");
    one(list, ".rows").insertAdjacentHTML(
      "beforeend",
      template.innerHTML.replaceAll(".NEW", `.new${added}`),
    );
    const row = one(list, ".entry:last-child");
    row.classList.add("fresh");
    suggestName(list, row);
    inputIn(row).focus();
  },
  remove(list, row) {
    row.remove();
    const add = one(list, "[data-act=add]");
    add.disabled = false;
    add.focus();
  },
  raise(_list, row) {
    // Moving the other row leaves the focus where it is.
    if (row.previousElementSibling) row.after(row.previousElementSibling);
  },
};

/** @type {(list: HTMLElement, row: HTMLElement) => void} */
function suggestName(list, row) {
  const field = one(row, "[data-key=name] input");
  const taken = read(list).map((/** @type {any} */ each) => each.name);
  let number = taken.length;
  while (taken.includes(`${list.dataset.noun}-${number}`)) number += 1;
  if (field) field.value = `${list.dataset.noun}-${number}`;
}

/** @param {HTMLElement} root */
export function tidyRows(root) {
  for (const list of all(root, "[data-kind=rows]")) {
    const { noun = "", fewest, most } = list.dataset;
    const rows = partsOf(list);
    for (const [index, row] of rows.entries()) {
      row.ariaLabel = `${noun[0].toUpperCase()}${noun.slice(1)} ${index + 1}`;
    }
    const full = { add: rows.length >= Number(most), remove: rows.length <= Number(fewest) };
    for (const [act, disabled] of Object.entries(full)) {
      for (const button of all(list, `[data-act=${act}]`)) {
        button.toggleAttribute("disabled", disabled);
      }
    }
  }
  for (const field of all(root, "[data-shown-if]")) {
    const { shownIf, equals } = field.dataset;
    field.hidden = read(one(field.parentElement ?? root, `[data-key=${shownIf}]`)) !== equals;
  }
}
