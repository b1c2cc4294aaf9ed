// Keeps a study's pages current, and copies their links.

const liveParts = () => document.querySelectorAll("[data-live]");

/** @type {Map<string, string>} The markup that each live part last had on the server. */
const served = new Map();
for (const part of liveParts()) served.set(part.id, part.outerHTML);

async function refresh() {
  const response = await fetch(location.href, { redirect: "error" });
  if (!response.ok) throw new Error(response.statusText);
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const shown of liveParts()) {
    const part = fresh.getElementById(shown.id);
    // A part that has not changed keeps its focus and any text selected in it.
    if (!part || served.get(part.id) === part.outerHTML) continue;
    served.set(part.id, part.outerHTML);
    shown.replaceWith(part);
  }
}

/** Until no part is live: one that only awaits a job comes back without `data-live`. */
async function keepCurrent() {
  const warning = document.getElementById("stale");
  let busyPause = 100;
  while (liveParts().length) {
    const busy = document.querySelector("[data-busy]");
    // A quick job shows at once, and a slow one is not asked after too often.
    busyPause = busy ? Math.min(500, busyPause * 1.4) : 100;
    const pause = busy ? busyPause : 2000;
    await new Promise((resolve) => setTimeout(resolve, pause));
    if (document.hidden) continue;
    const current = await refresh().then(
      () => true,
      () => false,
    );
    if (warning) warning.hidden = current;
  }
}

// On the document, so that it also serves buttons that arrive with a live part.
document.addEventListener("click", async ({ target: button }) => {
  if (!(button instanceof HTMLButtonElement)) return;
  const field = document.getElementById(button.dataset.copy ?? "");
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return;
  button.dataset.label ??= String(button.textContent);
  field.select();
  // Browsers offer the clipboard to HTTPS pages and localhost only.
  await navigator.clipboard?.writeText(field.value);
  button.textContent = navigator.clipboard ? "Copied" : "Press Ctrl-C";
  setTimeout(() => {
    button.textContent = String(button.dataset.label);
  }, 2000);
});

keepCurrent();
