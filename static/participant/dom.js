// Building and showing pages.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {...Node} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @param {string} html Rendered by the server from Markdown, with the author's own HTML escaped. */
export function prose(html) {
  const made = element("div", { className: "prose", innerHTML: html });
  // Following a link must not take the participant out of the study.
  for (const link of made.querySelectorAll("a")) link.target = "_blank";
  return made;
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => void} action
 * @param {string} [className]
 */
export function button(label, action, className = "primary") {
  return element("button", { type: "button", className, onclick: action }, label);
}

/** @param {...(Node | string)} children */
export function actions(...children) {
  return element("div", { className: "actions" }, ...children);
}

/**
 * @param {string} name Becomes the class of <main>.
 * @param {...(Node | string)} children
 */
export function showScreen(name, ...children) {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  main.className = name;
  main.replaceChildren(...children);
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
}

/**
 * @param {string} name
 * @param {string} heading
 * @param {...(Node | string)} children
 */
export function showPage(name, heading, ...children) {
  showScreen(`page ${name}`, element("h1", {}, heading), ...children);
}

/** @param {string} message Floats above the page and moves nothing. Empty to take it away. */
export function setNotice(message) {
  /** @type {HTMLElement} */ (document.getElementById("notice")).textContent = message;
}

// The second half of a double click, or a held Enter, would press the next page's button.
addEventListener(
  "click",
  (event) => {
    const { detail, target } = event;
    if (detail > 1 && target instanceof HTMLButtonElement && !target.matches(".repeatable")) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  true,
);
addEventListener("keydown", (event) => {
  const presses = event.key === "Enter" || event.key === " ";
  if (event.repeat && presses && !(event.target instanceof HTMLTextAreaElement)) {
    event.preventDefault();
  }
});
