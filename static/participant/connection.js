// Talking to the server. Every request can be repeated, so none is ever given up on.

import { text } from "./config.js";
import { setNotice } from "./dom.js";

const TIMEOUT_MS = 10000;
const NOTICE_AFTER_MS = 1500;
const LONGEST_PAUSE_MS = 3000;

export class Refusal extends Error {
  /**
   * @param {string} name
   * @param {string} reason
   */
  constructor(name, reason) {
    super(reason);
    this.name = name;
  }
}

/**
 * @param {string} url
 * @param {object} body
 * @returns {Promise<any>} The reply. Rejects only with a Refusal.
 */
export async function send(url, body) {
  const slow = setTimeout(() => setNotice(text("offline")), NOTICE_AFTER_MS);
  try {
    for (let pause = 250; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      const reply = await attempt(url, body);
      if (reply?.refusal) throw new Refusal(reply.refusal, reply.reason);
      if (reply) return reply;
      // At random, so that everyone does not come back at once after an outage.
      await new Promise((resolve) => setTimeout(resolve, pause * (0.5 + Math.random() / 2)));
    }
  } finally {
    clearTimeout(slow);
    setNotice("");
  }
}

/**
 * @param {string} url
 * @param {object} body
 * @returns {Promise<any>} Null unless the server itself gave a final answer.
 */
async function attempt(url, body) {
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (response.status >= 500 || response.status === 429) return null;
    // A proxy or a Wi-Fi login page may answer in the server's place.
    const reply = await response.json();
    return response.ok || reply.refusal ? reply : null;
  } catch {
    return null;
  }
}
