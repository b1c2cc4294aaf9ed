// Changes the screen on animation frames, and says when each change was first displayed.

import { noteLateness } from "./signals.js";

const LATE_MS = 50;
const recentIntervals = [1000 / 60];
let halted = false;

/** Leave the screen alone from now on, whatever was waiting to be displayed. */
export function halt() {
  halted = true;
}

/** @returns {Promise<number>} */
function nextFrame() {
  return new Promise((resolve) => requestAnimationFrame((time) => halted || resolve(time)));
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
  const onset = await nextFrame();
  if (due && onset - due > LATE_MS) noteLateness(onset - due);
  return onset;
}

/**
 * @param {number} start
 * @param {number} end
 */
export function between(start, end) {
  return Math.max(0, Math.round((end - start) * 10) / 10);
}
