// A participant can have thousands of stimuli, so each block or round is drawn when first opened.

/** @param {(part: HTMLDetailsElement) => void} draw */
export function whenOpened(draw) {
  for (const part of document.querySelectorAll("details")) {
    if (!part.matches(".part")) continue;
    if (part.open) draw(part);
    else part.addEventListener("toggle", () => draw(part), { once: true });
  }
}
