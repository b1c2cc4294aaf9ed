// What survives a reload. Storage may be blocked, and the study works without it.

/**
 * @param {string} key
 * @returns {any} Null if there is nothing.
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`categorylab ${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value Null to forget.
 */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`categorylab ${key}`);
    else localStorage.setItem(`categorylab ${key}`, JSON.stringify(value));
  } catch {
    // After a reload the server then assumes that the stimulus was seen, which is the safe side.
  }
}
