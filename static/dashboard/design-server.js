// Sends the form to the server. Whatever goes wrong, the page and its typing stay as they are.

import { one, read } from "./design-values.js";

/** @type {HTMLFormElement} */
export const form = one(document, "#design");
/** @type {HTMLElement} */
export const root = one(form, "#values");

const TROUBLE = {
  unreachable: "The server cannot be reached. Keep this page open, and try again.",
  loggedOut: "You are logged out. Log in again in another tab, then come back and save.",
  403: "You are no longer allowed to change this study.",
  413: "The design is too large. Shorten its texts.",
};

/**
 * A viewer sends nothing, and is told about the saved design.
 * @param {string} url
 * @param {object} [extra]
 * @returns {Promise<any>} The reply. Any failure comes as one of its `problems`.
 */
export async function ask(url, extra = {}) {
  /** @param {string} message */
  const failure = (message) => ({ problems: [[[], message]] });
  try {
    let response = await send(url, extra);
    // Logging in again, in another tab, changes the token.
    if (response.status === 400 && !isJson(response)) {
      const page = await fetch(location.href, { redirect: "manual" });
      response = page.ok && (await renewToken(page)) ? await send(url, extra) : page;
    }
    if (isJson(response)) return await response.json();
    if (response.type === "opaqueredirect") return failure(TROUBLE.loggedOut);
    return failure(Reflect.get(TROUBLE, response.status) ?? TROUBLE.unreachable);
  } catch {
    return failure(TROUBLE.unreachable);
  }
}

/** @param {Response} response */
function isJson(response) {
  return response.headers.get("Content-Type")?.startsWith("application/json");
}

/** @type {(url: string, extra: object) => Promise<Response>} */
function send(url, extra) {
  if (!("editable" in form.dataset)) return fetch(url, { redirect: "manual" });
  return fetch(url, {
    method: "POST",
    redirect: "manual",
    headers: { "Content-Type": "application/json", "X-CSRFToken": form.csrf_token.value },
    body: JSON.stringify({ version: Number(form.dataset.version), values: read(root), ...extra }),
  });
}

/** @param {Response} page */
async function renewToken(page) {
  const fresh = new DOMParser().parseFromString(await page.text(), "text/html");
  const token = one(fresh, "[name=csrf_token]")?.value;
  for (const field of document.getElementsByName("csrf_token")) field.setAttribute("value", token);
  return Boolean(token);
}
