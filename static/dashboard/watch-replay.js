// Plays a sort back from its stored moves.

import { applied } from "../participant/sorting-layout.js";

/** @import {Layout} from "../participant/sorting-geometry.js" */
/**
 * @typedef {{action: string, start_ms: number, end_ms: number, changes: any[]}} Move
 * @typedef {{start: Layout, end: Layout, moves: Move[], duration_ms: number}} Replay
 */

/**
 * A change, part of the way from where its piece was.
 * @type {(layout: Layout, change: any, share: number) => object}
 */
function partway(layout, change, share) {
  /** @type {any} */
  const was =
    change.piece === "item"
      ? layout.items[change.number - 1]
      : layout.boxes.find((box) => box.number === change.number);
  const from = was ?? { ...change, width: 0, height: 0 };
  const sides = ["x", "y", "width", "height"].filter((side) => side in change);
  const between = sides.map((side) => [side, from[side] + share * (change[side] - from[side])]);
  return { ...change, ...Object.fromEntries(between) };
}

/** @type {(replay: Replay, ms: number) => Layout} */
function layoutAt({ start, end, moves, duration_ms }, ms) {
  // Moves past the limit were not kept, but the final layout always is.
  if (ms >= duration_ms) return end;
  let layout = start;
  for (const { start_ms, end_ms, changes } of moves) {
    if (start_ms > ms) break;
    const share = ms >= end_ms ? 1 : (ms - start_ms) / (end_ms - start_ms);
    for (const change of changes) layout = applied(layout, partway(layout, change, share));
  }
  return layout;
}

/** @param {number} ms */
function clock(ms) {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * @param {Element} player
 * @param {Replay} replay
 * @param {(layout: Layout) => void} show
 */
export function connectControls(player, replay, show) {
  const [button, slider, speed, moment] =
    /** @type {[HTMLButtonElement, HTMLInputElement, HTMLSelectElement, HTMLElement]} */ (
      ["button", "input", "select", ".moment"].map((selector) => player.querySelector(selector))
    );
  let now = replay.duration_ms;
  let frame = 0;

  /** @param {number} ms */
  function seek(ms) {
    now = Math.min(ms, replay.duration_ms);
    slider.valueAsNumber = now;
    show(layoutAt(replay, now));
    const made = replay.moves.filter((move) => move.end_ms <= now).length;
    const time = `${clock(now)} of ${clock(replay.duration_ms)}`;
    moment.textContent = `${time}, after ${made} of ${replay.moves.length} moves.`;
    slider.ariaValueText = moment.textContent;
  }

  function pause() {
    cancelAnimationFrame(frame);
    frame = 0;
    button.textContent = "Play";
  }

  /** @param {number} last When the previous frame was drawn. */
  function play(last) {
    button.textContent = "Pause";
    frame = requestAnimationFrame((time) => {
      seek(now + Math.max(0, time - last) * Number(speed.value));
      if (now < replay.duration_ms) play(time);
      else pause();
    });
  }

  button.onclick = () => {
    if (frame) return pause();
    if (now >= replay.duration_ms) seek(0);
    play(performance.now());
  };
  slider.oninput = () => {
    pause();
    seek(slider.valueAsNumber);
  };
  seek(now);
}
