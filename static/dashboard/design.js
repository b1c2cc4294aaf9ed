// The Design tab: checks and previews the form as it is filled in, and saves it.

import { predictAgain, showSpecimen, specimenQuery } from "./design-previews.js";
import { ROW_ACTIONS, tidyRows } from "./design-rows.js";
import { ask, form, root } from "./design-server.js";
import { describeTexts, offerStandardTexts, restore } from "./design-texts.js";
import { all, one, read, reveal, showProblems } from "./design-values.js";

const PAUSE_MS = 400;
const showProblem = one(form, "#show-problem");
let saved = JSON.stringify(read(root));
let [edits, timer, saving, outcome] = [0, 0, false, ""];
/** @type {HTMLElement[]} */
let faulty = [];

const isUnsaved = () => JSON.stringify(read(root)) !== saved;

/** @param {any[]} problems */
function report(problems) {
  const shown = showProblems(root, problems);
  faulty = shown.faulty;
  one(form, "#trouble").textContent = shown.general;
  showProblem.hidden = !faulty.length;
  showProblem.textContent = `${faulty.length} thing${faulty.length > 1 ? "s" : ""} to fix`;
}

async function check() {
  const asked = edits;
  const { problems, texts, design } = await ask(`${form.dataset.preview}?${specimenQuery()}`);
  // The form has moved on, and another check is on its way.
  if (asked !== edits) return;
  report(problems);
  if (texts) describeTexts(root, texts, design?.direction);
  showSpecimen(design?.specimen);
  predictAgain();
  if (!design) return;
  one(form, "#design-summary").textContent = design.summary;
  for (const line of all(root, "[data-summary]")) {
    const summary = design.summaries[String(line.dataset.summary)] ?? "";
    if (line.textContent !== summary) line.textContent = summary;
  }
}

function onEdit(pause = PAUSE_MS) {
  edits += 1;
  tidyRows(root);
  offerStandardTexts(root);
  one(form, "#outcome").textContent = isUnsaved() ? "Not saved yet" : outcome;
  clearTimeout(timer);
  timer = setTimeout(check, pause);
}

/** @type {(title: string, message: string, points: string[], yes: string) => Promise<boolean>} */
function confirmed(title, message, points, yes) {
  const dialog = one(document, "#confirm");
  one(dialog, "h2").textContent = title;
  one(dialog, "p").textContent = message;
  one(dialog, "[value=yes]").textContent = yes;
  const item = (/** @type {string} */ textContent) =>
    Object.assign(document.createElement("li"), { textContent });
  one(dialog, "ul").replaceChildren(...points.map(item));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "yes");
  });
}

/** @type {(agreed?: object) => Promise<void>} */
async function save(agreed = {}) {
  const sent = JSON.stringify(read(root));
  const reply = await ask(form.action, agreed);
  if (reply.saved) {
    saved = sent;
    if (reply.reload) return location.replace(location.pathname);
    form.dataset.version = reply.version;
    one(document, "#upload [name=version]").value = reply.version;
    outcome = reply.saved;
    onEdit(0);
  } else if (reply.clashes) {
    const title = "Someone else has changed the same things";
    const message = "They saved these while you were editing. Their other changes will be kept.";
    if (await confirmed(title, message, reply.clashes, "Replace these with mine")) {
      await save({ ...agreed, overrules: reply.version });
    }
  } else if (reply.deletes) {
    const message = `Saving deletes ${reply.deletes}, which would no longer fit the design.`;
    if (await confirmed("Delete the pilot data?", message, [], "Delete and save")) {
      await save({ ...agreed, agrees_to_delete: true });
    }
  } else {
    report(reply.problems);
    showFirstProblem();
  }
}

function showFirstProblem() {
  for (const row of all(root, ".fresh")) row.classList.remove("fresh");
  if (faulty.length) reveal(faulty[0]);
}

form.oninput = (event) => onEdit(event.target instanceof HTMLSelectElement ? 0 : PAUSE_MS);
form.onclick = ({ target }) => {
  if (!(target instanceof HTMLElement && target.dataset.act)) return;
  /** @type {(selector: string) => any} */
  const around = (selector) => target.closest(selector);
  if (target.dataset.act === "restore") restore(around(".text"));
  else ROW_ACTIONS[target.dataset.act](around("[data-kind=rows]"), around(".entry"));
  onEdit(0);
};
form.onsubmit = async (event) => {
  event.preventDefault();
  if (saving || !("editable" in form.dataset)) return;
  for (const row of all(root, ".fresh")) row.classList.remove("fresh");
  // A check still under way would wipe out what saving has to say.
  edits += 1;
  clearTimeout(timer);
  saving = true;
  await save();
  saving = false;
};
showProblem.onclick = () => {
  showFirstProblem();
  onEdit(0);
};
one(document, "#open-upload")?.addEventListener("click", () =>
  one(document, "#upload").showModal(),
);
addEventListener("beforeunload", (event) => isUnsaved() && event.preventDefault());
onEdit(0);
