// The last page: a code, and the way back to the platform.

import { text } from "./config.js";
import { actions, button, element } from "./dom.js";

const ASK_AGAIN_MS = 2000;
// Time for a slow reader of the debrief, and then to think of withdrawing.
const MS_PER_CHARACTER = 80;
const SPARE_MS = 20000;

/** @param {{type?: string, html?: string, code?: string, exit?: any}} view Without `exit`, the participant had a plain link. */
export function wayOut({ type, html = "", code, exit }) {
  const part = element("div", { role: "status" });
  if (exit?.message) part.append(element("p", { id: "advice" }, exit.message));
  if (exit?.button) part.append(leave(exit, SPARE_MS + html.length * MS_PER_CHARACTER));
  if (code) {
    const label = text(type === "finished" && !exit?.message ? "code" : "platform_code");
    // A message without a button says itself what the code is for.
    if (exit?.button || !exit?.message) part.append(element("p", {}, label));
    part.append(copyable(code));
  }
  if (exit?.rehearsal)
    part.append(element("p", { id: "rehearsal", className: "retry" }, exit.rehearsal));
  if (exit?.pending) keepCurrent(part, exit.message);
  return part;
}

/**
 * @param {any} exit A rehearsal has no `url`. With `soon`, the page leaves by itself.
 * @param {number} wait
 */
function leave({ url, fields, button: label, soon, stay }, wait) {
  const waiting = new AbortController();
  const go = button(label, () => {
    waiting.abort();
    fields ? form.submit() : location.assign(url);
  });
  go.disabled = !url;
  const form = element("form", { method: "post", action: url ?? "" }, actions(go));
  for (const [name, value] of Object.entries(fields ?? {})) {
    form.append(element("input", { type: "hidden", name, value }));
  }
  if (!soon) return form;

  const notice = element("p", { className: "quiet" }, soon);
  const staying = button(stay, () => waiting.abort(), "secondary");
  go.after(staying);
  form.prepend(notice);
  // Not while they are deciding whether to withdraw, nor once another page has replaced this.
  const timer = setInterval(
    () => document.querySelector("dialog[open]") || (form.isConnected && go.click()),
    wait,
  );
  // Closing the tab now would have the platform time them out.
  addEventListener("beforeunload", (event) => form.isConnected && event.preventDefault(), waiting);
  waiting.signal.onabort = () => {
    clearInterval(timer);
    notice.remove();
    staying.remove();
  };
  return form;
}

/** @param {string} code */
function copyable(code) {
  const shown = element("code", { id: "code", dir: "ltr" }, code);
  // Browsers offer the clipboard to HTTPS pages and localhost only, and refuse it to frames.
  if (!navigator.clipboard || top !== self) return actions(shown);
  const copy = async () => {
    await navigator.clipboard.writeText(code);
    copier.textContent = text("copied");
  };
  const copier = button(text("copy"), copy, "secondary");
  return actions(shown, copier);
}

/**
 * @param {Element} part
 * @param {string} message
 */
async function keepCurrent(part, message) {
  for (let pause = ASK_AGAIN_MS; ; pause *= 1.2) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    if (!part.isConnected) return;
    const view = await fetch(`${location.pathname}/exit`)
      .then((reply) => reply.json())
      .catch(() => null);
    if (view?.exit && view.exit.message !== message) return part.replaceChildren(wayOut(view));
  }
}
