// Keeps the study page current, and copies its links.

/** @type {Map<string, string>} The markup that each live part last had on the server. */
const served = new Map();
for (const part of document.querySelectorAll("[data-live]")) served.set(part.id, part.outerHTML);

async function refresh() {
  const response = await fetch(location.href, { redirect: "error" });
  if (!response.ok) throw new Error(response.statusText);
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const part of fresh.querySelectorAll("[data-live]")) {
    // A part that has not changed keeps its focus and any text selected in it.
    if (served.get(part.id) === part.outerHTML) continue;
    served.set(part.id, part.outerHTML);
    document.getElementById(part.id)?.replaceWith(part);
  }
}

async function keepCurrent() {
  const warning = /** @type {HTMLElement} */ (document.getElementById("stale"));
  for (;;) {
    const pause = document.querySelector("[data-busy]") ? 500 : 2000;
    await new Promise((resolve) => setTimeout(resolve, pause));
    if (document.hidden) continue;
    warning.hidden = await refresh().then(
      () => true,
      () => false,
    );
  }
}

for (const button of document.querySelectorAll("button")) {
  const field = document.getElementById(button.dataset.copy ?? "");
  if (!(field instanceof HTMLInputElement)) continue;
  button.onclick = async () => {
    field.select();
    // Browsers offer the clipboard to HTTPS pages and localhost only.
    await navigator.clipboard?.writeText(field.value);
    button.textContent = navigator.clipboard ? "Copied" : "Press Ctrl-C";
    setTimeout(() => {
      button.textContent = "Copy";
    }, 2000);
  };
}

if (served.size) keepCurrent();
