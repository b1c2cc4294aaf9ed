// Turns one press, by key, mouse, finger or pen, into one choice.

/** @typedef {{choice: number, input: string, pressed: number}} Press */

/**
 * On a keyboard set to another alphabet, a Latin letter or a digit is known by its place. Such a
 * key can give punctuation (Hebrew's Q and W) or two letters (Arabic's B).
 * @type {(event: {key: string, code: string}, wanted: string) => boolean}
 */
export function isKey({ key, code }, wanted) {
  if (key.toLowerCase() === wanted.toLowerCase()) return true;
  return !/^[a-z0-9]$/i.test(key) && code.replace(/^(Key|Digit)/, "") === wanted.toUpperCase();
}

/**
 * @param {HTMLButtonElement[]} buttons
 * @param {string[]} keys One for each button.
 * @param {number} onset A press that began before this was not an answer to the stimulus.
 * @returns {Promise<Press>}
 */
export function awaitChoice(buttons, keys, onset) {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  return new Promise((resolve) => {
    /** @type {(choice: number, input: string, event: Event) => void} */
    const press = (choice, input, event) => {
      if (choice < 0 || event.timeStamp < onset) return;
      listening.abort();
      resolve({ choice, input, pressed: event.timeStamp });
    };
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      const focused = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
      const activates = event.key === "Enter" || event.key === " ";
      // What a key types counts before where it is.
      const typed = keys.findIndex((key) => isKey({ key: event.key, code: "" }, key));
      const keyed = typed < 0 ? keys.findIndex((key) => isKey(event, key)) : typed;
      press(activates ? focused : keyed, "keyboard", event);
    };
    addEventListener("keydown", onKey, options);
    // Releasing a space bar held since before the onset would click the focused button.
    addEventListener("keyup", (event) => event.key === " " && event.preventDefault(), options);
    buttons.forEach((button, choice) => {
      // Not "click", which comes on release and would add the length of the press.
      /** @param {PointerEvent} event */
      const onPointer = (event) => {
        if (event.button === 0) press(choice, event.pointerType || "mouse", event);
      };
      button.addEventListener("pointerdown", onPointer, options);
      // Voice control and switch access send a click with no press before it.
      /** @param {MouseEvent} event */
      const onClick = (event) => event.detail === 0 && press(choice, "assistive", event);
      button.addEventListener("click", onClick, options);
    });
  });
}
