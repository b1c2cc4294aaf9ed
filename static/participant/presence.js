// Tells the server that someone is reading, so that they are not taken for an empty sign-up.

const EVERY_MS = 45000;
// Ten minutes' worth. After that an open page alone keeps no place.
let left = 13;

/**
 * @template T
 * @param {Promise<T>} read
 */
export function whileReading(read) {
  const timer = setInterval(() => {
    if (left-- > 0) fetch(`${location.pathname}/present`, { method: "POST" }).catch(() => {});
  }, EVERY_MS);
  return read.finally(() => clearInterval(timer));
}
