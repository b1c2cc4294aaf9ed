// Changes the screen on animation frames, and says when each change was first displayed.

const recentIntervals = [1000 / 60];

/** @returns {Promise<number>} */
function nextFrame() {
  return new Promise(requestAnimationFrame);
}

function frameInterval() {
  return [...recentIntervals].sort((a, b) => a - b)[(recentIntervals.length - 1) >> 1];
}

/**
 * @param {() => void} change
 * @param {number} [due] When it should appear. It does so on the nearest frame.
 * @returns {Promise<number>} Its onset, on the clock that events use.
 */
export async function display(change, due = 0) {
  let frame = await nextFrame();
  // What is changed in one frame reaches the screen as the next begins.
  while (frame + 1.5 * frameInterval() < due) {
    const before = frame;
    frame = await nextFrame();
    recentIntervals.push(frame - before);
    if (recentIntervals.length > 15) recentIntervals.shift();
  }
  change();
  return nextFrame();
}

/**
 * @param {number} start
 * @param {number} end
 */
export function between(start, end) {
  return Math.max(0, Math.round((end - start) * 10) / 10);
}
