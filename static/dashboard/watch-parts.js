// A participant can have thousands of stimuli, so each block or round is drawn when first opened.

/** @param {(part: HTMLDetailsElement) => void} draw */
export function whenOpened(draw) {
  for (const part of document.querySelectorAll("details")) {
    if (!part.matches(".part")) continue;
    if (part.open) draw(part);
    else part.addEventListener("toggle", () => draw(part), { once: true });
  }
}

/** @param {(given: DOMStringMap) => Element} draw A trial's stimulus, which a click enlarges. */
export function drawTrials(draw) {
  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("enlarged"));
  whenOpened((block) => {
    for (const button of block.querySelectorAll("button")) {
      const stimulus = draw(button.dataset);
      stimulus.ariaHidden = "true";
      button.append(stimulus);
      button.onclick = () => {
        dialog.firstElementChild?.replaceChildren(stimulus.cloneNode(true));
        dialog.showModal();
      };
    }
  });
}
