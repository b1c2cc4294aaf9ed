// The form as a tree with the shape of the definition: reading it, and marking its problems.

/** @typedef {(string | number)[]} Path */

/** @type {(root: ParentNode, selector: string) => HTMLElement[]} */
export const all = (root, selector) => [...root.querySelectorAll(selector)].map(asElement);

/** @type {(root: ParentNode, selector: string) => any} */
export const one = (root, selector) => root.querySelector(selector);

/** @type {(node: Element) => HTMLElement} */
const asElement = (node) => /** @type {HTMLElement} */ (node);

/** @type {(node: HTMLElement) => HTMLInputElement} */
export const inputIn = (node) => one(node, "input, select, textarea");

/** @param {HTMLElement} node */
export function partsOf(node) {
  return all(node, "[data-kind]").filter(
    (part) => part.parentElement?.closest("[data-kind]") === node,
  );
}

/** @type {(node: HTMLElement) => any} */
export function read(node) {
  switch (node.dataset.kind) {
    case "rows":
      return partsOf(node).map(read);
    case "set":
      return all(node, ":checked").map((box) => box.getAttribute("value"));
    case "value": {
      const input = inputIn(node);
      return input.type === "checkbox" ? input.checked : input.value;
    }
  }
  /** @type {Record<string, any>} */
  const values = {};
  for (const part of partsOf(node)) {
    const key = String(part.dataset.key);
    // The texts are spread over two sections.
    values[key] = key in values ? { ...values[key], ...read(part) } : read(part);
  }
  return values;
}

/** @type {(root: HTMLElement, path: Path) => HTMLElement} As far along the path as the form goes. */
function nearest(root, path) {
  let found = [root];
  for (const key of path) {
    const parts = found.flatMap(partsOf);
    const next = parts.filter((part, index) => (part.dataset.key ?? index) === key);
    if (!next.length) break;
    found = next;
  }
  return found[0];
}

/**
 * @param {HTMLElement} root
 * @param {[Path, string][]} problems
 * @returns {{faulty: HTMLElement[], general: string}} With what concerns no one field.
 */
export function showProblems(root, problems) {
  for (const note of all(root, ".problem")) note.hidden = true;
  for (const input of all(root, ".is-invalid")) markInvalid(input, false);
  /** @type {Set<HTMLElement>} */
  const faulty = new Set();
  let general = "";
  for (const [path, message] of problems) {
    const node = nearest(root, path);
    const note = all(node, ".problem").find((each) => each.closest("[data-kind]") === node);
    if (!note) {
      general = message;
      continue;
    }
    faulty.add(node);
    // A row that has just been added is not scolded for being empty.
    if (node.closest(".fresh") && read(node) === "") continue;
    Object.assign(note, { hidden: false, textContent: message });
    if (node.dataset.kind === "value") markInvalid(inputIn(node), true);
  }
  return { faulty: all(root, "[data-kind]").filter((node) => faulty.has(node)), general };
}

/** @type {(input: HTMLElement, invalid: boolean) => void} */
function markInvalid(input, invalid) {
  input.classList.toggle("is-invalid", invalid);
  input.ariaInvalid = String(invalid);
}

/** @param {HTMLElement} node */
export function reveal(node) {
  node.closest("details")?.setAttribute("open", "");
  const target = node.dataset.kind === "value" ? node : all(node, ".problem:not([hidden])").at(-1);
  inputIn(node)?.focus({ preventScroll: true });
  (target ?? node).scrollIntoView({ block: "center", behavior: "instant" });
}
