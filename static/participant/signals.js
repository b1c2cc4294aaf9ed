// Notices what responses do not show: time away, late frames, scripted presses and errors.

const MOST_ERRORS = 10;

/** @type {Record<string, any>} Since they were last taken. */
let noticed = navigator.webdriver ? { webdriver: true } : {};
/** @type {number | null} */
let awaySince = null;
let errors = 0;

/** @type {(name: string, amount: number) => void} */
function add(name, amount) {
  noticed[name] = (noticed[name] ?? 0) + amount;
}

export function goAway() {
  awaySince ??= performance.now();
}

export function comeBack() {
  if (awaySince === null) return;
  add("away", 1);
  add("away_ms", Math.round(performance.now() - awaySince));
  awaySince = null;
}

/** @param {number} milliseconds */
export function noteLateness(milliseconds) {
  // A hidden tab gets no frames, which is no fault of the screen.
  if (awaySince !== null || noticed.away) return;
  noticed.late_ms = Math.max(noticed.late_ms ?? 0, Math.round(milliseconds));
}

/** @returns {object | undefined} Nothing if there is nothing to say, as on most trials. */
export function takeSignals() {
  // Whoever responds is back, even if a touch has not brought the focus with it.
  comeBack();
  const taken = noticed;
  noticed = {};
  return Object.keys(taken).length ? taken : undefined;
}

/** @type {(error: any, source?: string) => void} Sent once: the study never waits for it. */
export function report(error, source = String(error?.stack).match(/\S+:\d+:\d+/)?.[0] ?? "") {
  if (errors++ >= MOST_ERRORS) return;
  const body = JSON.stringify({
    message: String(error).slice(0, 1000),
    source: source.slice(-1000),
  });
  fetch(`${location.pathname}/errors`, { method: "POST", body }).catch(() => {});
}

addEventListener("blur", goAway);
addEventListener("focus", comeBack);
document.addEventListener("visibilitychange", () => (document.hidden ? goAway() : comeBack()));
for (const type of ["keydown", "pointerdown", "click"]) {
  addEventListener(type, (event) => event.isTrusted || add("untrusted", 1), true);
}
addEventListener("error", (event) =>
  report(event.message, `${event.filename}:${event.lineno}:${event.colno}`),
);
addEventListener("unhandledrejection", (event) => report(event.reason));
