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
