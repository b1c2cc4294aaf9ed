// What the server wrote into the page.

/**
 * @typedef {object} Config
 * @property {string} title
 * @property {string} task
 * @property {any} settings The task's own, with `minimum_width` and `minimum_height`.
 * @property {Record<string, string>} texts
 * @property {boolean} preview
 * @property {string} nonce On the landing page only.
 * @property {string} consent On the landing page only.
 * @property {string} refusal On the landing page only: why newcomers cannot join, or empty.
 * @property {boolean} [identified] On the landing page, as are the rest: the link has an id.
 * @property {boolean} [returning] That id has a session.
 * @property {string | null} [memory] Under what name the browser keeps the session's address.
 * @property {{name: string, label: string}} [ask] An id that must be typed.
 * @property {string} [look_only] Why the visitor cannot start yet.
 */

/** @type {Config} */
export const config = JSON.parse(document.getElementById("config")?.textContent ?? "");

/**
 * @param {string} name
 * @param {Record<string, string | number>} [values] For placeholders that only the page can fill.
 */
export function text(name, values = {}) {
  return config.texts[name].replace(/\{(\w+)\}/g, (whole, key) => String(values[key] ?? whole));
}
