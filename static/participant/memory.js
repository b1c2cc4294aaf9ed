// What survives a reload. Where storage is blocked, the tab's history entry stands in for it.

/**
 * @param {string} key
 * @returns {any} Null if there is nothing.
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`categorylab ${key}`) ?? "null");
  } catch {
    return history.state?.[key] ?? null;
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
    try {
      history.replaceState({ ...history.state, [key]: value }, "");
    } catch {
      // Safari limits how often that can be done. The study must go on all the same.
    }
  }
}

/** @param {string} path A session's. Forgets its note, and each link's memory of leading to it. */
export function forget(path) {
  try {
    for (const [key, value] of Object.entries(localStorage)) {
      if (key.startsWith("categorylab ") && `${key} ${value}`.includes(path)) {
        localStorage.removeItem(key);
      }
    }
  } catch {
    // Storage is blocked, so there is nothing in it.
  }
  history.replaceState(null, "");
}
