// Keeps an unfinished response, in this browser at once and on the server as soon as it can.

import { send } from "./connection.js";

/** @typedef {{revision: number, content: any}} Version */

export class Draft {
  #sending = false;
  /** @type {(error: unknown) => void} */
  #stop = () => {};
  /** @type {Promise<never>} Rejects if the session turns out to be open elsewhere. */
  stopped = new Promise((_, reject) => {
    this.#stop = reject;
  });

  /**
   * @param {string} url
   * @param {string} page
   * @param {(Version | null | undefined)[]} found What the server and this browser had kept.
   * @param {(version: Version) => void} keep Stores it in this browser.
   */
  constructor(url, page, found, keep) {
    this.url = url;
    this.page = page;
    this.keep = keep;
    /** @type {Version} */
    this.latest = { revision: 0, content: null };
    for (const version of found) {
      if (version && version.revision > this.latest.revision) this.latest = version;
    }
  }

  get content() {
    return this.latest.content;
  }

  /** @param {object} content */
  async save(content) {
    this.latest = { revision: this.latest.revision + 1, content };
    try {
      this.keep(this.latest);
      if (!this.#sending) await this.#sendLatest();
    } catch (refusal) {
      // Any other refusal costs only the draft. Usually the response has just overtaken it.
      if (/** @type {Error} */ (refusal).name === "elsewhere") this.#stop(refusal);
    }
  }

  /** One request at a time, skipping versions that are out of date before their turn. */
  async #sendLatest() {
    this.#sending = true;
    try {
      for (let sent = null; sent !== this.latest; ) {
        sent = this.latest;
        await send(this.url, { page: this.page, ...sent });
      }
    } finally {
      this.#sending = false;
    }
  }
}
