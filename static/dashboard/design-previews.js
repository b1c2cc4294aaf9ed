// The two pictures that follow the form: a participant's screen, and the models' predictions.

import { ask, form } from "./design-server.js";
import { all, one } from "./design-values.js";

const specimen = one(form, "#specimen");
const frames = one(specimen, ".window");
const [condition, screen] = specimen.querySelectorAll("select");
let draw = 0;

new ResizeObserver(() => frames.style.setProperty("--shown-width", frames.clientWidth)).observe(
  frames,
);
one(specimen, "button").onclick = () => {
  draw += 1;
  screen.dispatchEvent(new Event("input", { bubbles: true }));
};

export function specimenQuery() {
  return new URLSearchParams({ condition: condition.value, screen: screen.value, draw: `${draw}` });
}

/** @param {{conditions: string[], condition: number, size: number[], page: string}} [chosen] */
export function showSpecimen(chosen) {
  frames.classList.toggle("outdated", !chosen);
  if (!chosen) return;
  if (String(chosen.conditions) !== String(all(condition, "option").map((o) => o.textContent))) {
    condition.replaceChildren(...chosen.conditions.map((label, at) => new Option(label, `${at}`)));
  }
  condition.value = chosen.condition;
  if (frames.lastChild?.srcdoc === chosen.page) return;
  frames.style.setProperty("--width", chosen.size[0]);
  frames.style.setProperty("--height", chosen.size[1]);
  const frame = document.createElement("iframe");
  Object.assign(frame, { title: "A participant’s screen", tabIndex: -1, srcdoc: chosen.page });
  // The old one stays until the new one is ready, so that nothing flickers.
  frame.onload = () => {
    while (frame.previousSibling) frame.previousSibling.remove();
  };
  frames.append(frame);
}

const predictions = one(form, "#predictions");
const [figure, status, bar] = ["img", "[role=status]", "progress"].map((s) => one(predictions, s));
let [wanted, inView, busy] = [true, false, false];

// Simulating takes seconds of the server's time, so it waits until someone may look.
new IntersectionObserver(
  (entries) => {
    inView = Boolean(entries.at(-1)?.isIntersecting);
    follow();
  },
  { rootMargin: "300px" },
).observe(predictions);

export function predictAgain() {
  wanted = true;
  follow();
}

async function follow() {
  if (busy) return;
  busy = true;
  while (wanted && inView) {
    wanted = false;
    const job = await ask(String(form.dataset.curves));
    const working = job.status === "queued" || job.status === "running";
    bar.hidden = !working;
    bar.value = job.progress ?? 0;
    figure.classList.toggle("outdated", job.status !== "done");
    status.textContent = describe(job);
    if (job.status === "done") Object.assign(figure, { src: job.figure, hidden: false });
    if (working) {
      wanted = true;
      await new Promise((resolve) => setTimeout(resolve, 200));
    }
  }
  busy = false;
}

/** @param {{status?: string, message: string}} job */
function describe({ status, message }) {
  if (!status) return "These will follow once the form is in order.";
  if (status === "failed") return `They could not be drawn. ${message}`;
  return status === "done" ? "" : `${message}…`;
}
