// The corner button by which a participant stops, or withdraws and has their answers deleted.

import { config, text } from "./config.js";
import { actions, button, element } from "./dom.js";
import { comeBack, goAway } from "./signals.js";

/** @typedef {(how: "stop" | "withdraw") => Promise<void>} Leave */

const mayWithdraw = /** @type {any} */ (config).may_withdraw;
const dialog = element("dialog", { className: "leaving", onclose: comeBack });
// A click leaves the focus, and so the task's keys, where they were.
const control = element("button", { type: "button", onmousedown: (e) => e.preventDefault() });
const corner = element("div", { className: "corner" });

const href = new URL("leaving.css", import.meta.url).href;
const onload = () => {
  corner.prepend(...document.querySelectorAll(".preview"));
  document.body.append(corner, dialog);
};
document.head.append(element("link", { rel: "stylesheet", href, onload }));
// Keys pressed in the dialog are no answers to the trial behind it.
for (const type of ["keydown", "keyup"]) {
  addEventListener(type, (event) => dialog.open && event.stopImmediatePropagation(), true);
}

/** @type {(name: string, explanation: string, ...choices: HTMLButtonElement[]) => void} */
function ask(name, explanation, ...choices) {
  const back = button(text("stop_cancel"), () => dialog.close());
  dialog.ariaLabel = text(`${name}_heading`);
  dialog.replaceChildren(
    element("h2", {}, dialog.ariaLabel),
    element("p", {}, explanation),
    actions(back, ...choices),
  );
  if (!dialog.open) dialog.showModal();
  back.focus();
  goAway();
}

/** @type {(label: string, how: "stop" | "withdraw", leave: Leave) => HTMLButtonElement} */
function choice(label, how, leave) {
  const act = () => {
    for (const each of dialog.querySelectorAll("button")) each.disabled = true;
    leave(how).then(
      () => dialog.close(),
      (refusal) => ask(how, refusal.message),
    );
  };
  return button(text(label), act, "secondary");
}

/** @param {Leave} leave */
function askToWithdraw(leave) {
  if (!mayWithdraw) return ask("withdraw", text("withdraw_by_contact"));
  ask("withdraw", text("withdraw_explanation"), choice("withdraw_confirm", "withdraw", leave));
}

/** @param {Leave} leave */
function askToStop(leave) {
  const withdraw = button(text("stop_and_delete"), () => askToWithdraw(leave), "secondary");
  ask("stop", text("stop_explanation"), choice("stop_and_keep", "stop", leave), withdraw);
}

/** @type {(how: "stop" | "withdraw" | null, leave: Leave) => void} */
export function offer(how, leave) {
  if (!how) return control.remove();
  control.textContent = text(how);
  control.onclick = () => (how === "stop" ? askToStop : askToWithdraw)(leave);
  corner.append(control);
}
