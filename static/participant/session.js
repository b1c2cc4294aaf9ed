// Takes a session from step to step.

import { config, text } from "./config.js";
import { Refusal, send } from "./connection.js";
import { actions, button, element, setNotice, showPage } from "./dom.js";
import { Draft } from "./drafts.js";
import { halt } from "./frames.js";
import { offer } from "./leaving.js";
import { forget, recall, remember } from "./memory.js";
import { askQuestions, checkComprehension, showEnd, showInstructions } from "./pages.js";
import { stayPresent } from "./presence.js";
import { report, takeSignals } from "./signals.js";

/**
 * The module named after a task.
 * @typedef {object} Task
 * @property {(example: any) => Element} drawExample
 * @property {(view: any, onShow: () => void, draft: Draft) => Promise<object>} present Resolves
 *   to the response.
 * @property {(feedback: any) => Promise<object>} [giveFeedback] Resolves to its measured timing.
 */

/**
 * Where this browser stands, written down before anything that a reload could undo.
 * @typedef {object} Note
 * @property {string} page
 * @property {string[]} [unconfirmed] Earlier pages, until the server has accepted this one.
 * @property {number} step
 * @property {boolean} [shown]
 * @property {import("./drafts.js").Version} [draft] It may be ahead of the server's.
 * @property {object} [response] Given, and not yet acknowledged.
 * @property {object} [signals] What was noticed on the way to that response.
 * @property {object} [timing] Of the feedback before this step, once it has been seen whole.
 */

const path = location.pathname;
const page = crypto.getRandomValues(new Uint32Array(4)).join("-");
/** @type {Note} */
let note;
/** @type {Promise<any> | undefined} The latest response's request. */
let sending;
let ended = false;
const ENDINGS = ["finished", "screened_out", "stopped", "withdrawn"];

/** @param {Note} changed */
function write(changed) {
  if (ended) throw new Refusal("ended", "");
  // The server would refuse this page anyway. Stopping now keeps the newer tab's note intact.
  if ((recall(path)?.page ?? page) !== page) throw new Refusal("elsewhere", "");
  note = changed;
  remember(path, note);
}

async function claim() {
  /** @type {Partial<Note>} */
  const before = recall(path) ?? {};
  // Any of them may be the last that the server heard from, since a claim's reply can be lost.
  const pages = before.page ? [before.page, ...(before.unconfirmed ?? [])].slice(0, 20) : [];
  // Taken over before asking, so that an older tab can show nothing more while we wait.
  remember(path, { ...before, page, unconfirmed: pages });
  const unanswered = before.shown && !before.response ? before.step : null;
  const earlier = { pages, unanswered_step: unanswered };
  const reply = await send(`${path}/claim`, { page, earlier });
  const { step } = reply.next;
  // A sort made in another browser since is newer than ours, whatever its revision.
  const draft = reply.same_browser ? before.draft : undefined;
  write(before.step === step ? { ...before, page, step, draft, unconfirmed: [] } : { page, step });
  return reply;
}

/**
 * @param {any} view
 * @param {Task} task
 * @param {import("./drafts.js").Version | null} [saved] The server's draft of the response.
 */
function present(view, task, saved) {
  switch (view.type) {
    case "questions":
      return askQuestions(view);
    case "instructions":
      return showInstructions(view, task.drawExample(view.example));
    case "comprehension":
      return checkComprehension(view);
  }
  const url = `${path}/steps/${view.step}/draft`;
  const draft = new Draft(url, page, [saved, note.draft], (kept) =>
    write({ ...note, draft: kept }),
  );
  if (draft.latest === note.draft) draft.save(draft.content);
  const response = task.present(view, () => write({ ...note, shown: true }), draft);
  return Promise.race([response, draft.stopped]);
}

/** @param {any} view */
function end(view) {
  ended = true;
  halt();
  setNotice("");
  const erased = view.type === "withdrawn";
  if (erased) forget(path);
  else remember(path, null);
  offer(erased ? null : "withdraw", leave);
  showEnd(view);
}

/** @param {"stop" | "withdraw"} how */
async function leave(how) {
  // An answer that was given before stopping is kept like any other.
  await sending?.catch(() => {});
  end((await send(`${path}/${how}`, {})).next);
}

async function run() {
  const { erased } = /** @type {any} */ (config);
  if (erased) return end(erased);
  offer("stop", leave);
  /** @type {Task} */
  const task = await import(`./${config.task}.js`);
  let { feedback, next, draft } = await claim();
  stayPresent();
  while (!ENDINGS.includes(next.type)) {
    if (feedback && !note.timing) {
      const timing = await task.giveFeedback?.(feedback);
      write({ ...note, timing });
    }
    const response = note.response ?? (await present(next, task, draft));
    const signals = note.response ? note.signals : takeSignals();
    write({ ...note, response, signals });
    const submission = { page, response, feedback_timing: note.timing, signals };
    sending = send(`${path}/steps/${next.step}`, submission);
    ({ feedback, next, draft } = await sending);
    write({ page, step: next.step });
  }
  end(next);
}

run().catch((error) => {
  if (ended) return;
  // The session has been erased, which its page will now say.
  if (error.name === "unknown_link") return location.reload();
  const elsewhere = error.name === "elsewhere";
  if (!elsewhere) report(error);
  // Sending a refused response again after the reload would get nowhere.
  if (error instanceof Refusal && !elsewhere) remember(path, {});
  showPage(
    "stopped",
    config.title,
    element("p", {}, text(elsewhere ? "elsewhere" : "failed")),
    element("p", { className: "quiet" }, elsewhere ? "" : error.message),
    actions(button(text("continue_here"), () => location.reload(), "secondary")),
  );
});
