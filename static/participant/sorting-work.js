// A sort in progress: its layout, the moves that led there, and the way back.

import { config } from "./config.js";
import { between } from "./frames.js";
import { applied } from "./sorting-layout.js";

/** @import {Layout} from "./sorting-geometry.js" */
/**
 * @typedef {{piece: string, number: number, x?: number, y?: number}} Change
 * @typedef {{action: string, input: string, start_ms: number, end_ms: number, changes: Change[]}} Move
 * @typedef {{layout: Layout, moves: Move[], move_count: number}} Saved
 * @typedef {{input: string, start: number, end: number}} Gesture Its times are events' timestamps.
 */

/** @type {(a?: object, b?: object) => boolean} */
const same = (a = {}, b = {}) =>
  Object.entries(a).every(([key, value]) => Reflect.get(b, key) === value);

/** @type {(before: Layout, after: Layout) => Change[]} */
function changesBetween(before, after) {
  const items = after.items.flatMap((item, index) =>
    same(item, before.items[index]) ? [] : [{ piece: "item", number: index + 1, ...item }],
  );
  const changed = after.boxes.filter((box) => !before.boxes.some((old) => same(box, old)));
  const removed = before.boxes
    .filter((old) => after.boxes.every((box) => box.number !== old.number))
    .map(({ number }) => ({ number }));
  return [...items, ...[...changed, ...removed].map((box) => ({ piece: "box", ...box }))];
}

export class Work {
  /** @type {Layout[]} What Undo goes back through. */
  history = [];
  /** @type {(action: string) => void} */
  onMove = () => {};
  #origin = 0;

  /**
   * @param {Layout} start
   * @param {Saved | null} [saved] From before a reload.
   */
  constructor(start, saved) {
    this.layout = saved?.layout ?? start;
    this.moves = saved?.moves ?? [];
    this.count = saved?.move_count ?? 0;
    // Replaying the moves lets Undo reach back past the reload.
    let layout = start;
    for (const { action, changes } of this.#allListed() ? this.moves : []) {
      if (action === "undo") this.history.pop();
      else this.history.push(layout);
      layout = changes.reduce(applied, layout);
    }
  }

  /** @param {number} onset After a reload, the clock goes on from the last move. */
  startClock(onset) {
    this.#origin = onset - (this.moves.at(-1)?.end_ms ?? 0);
  }

  /** @param {number} timestamp */
  elapsed(timestamp) {
    return between(this.#origin, timestamp);
  }

  /**
   * @param {string} action
   * @param {Layout} layout
   * @param {Gesture} gesture
   * @returns {boolean} Whether it changed anything.
   */
  move(action, layout, gesture) {
    if (!changesBetween(this.layout, layout).length) return false;
    this.history.push(this.layout);
    this.#record(action, layout, gesture);
    return true;
  }

  /** Forgets the last move, so that a held key can replace it with a longer one. */
  retract() {
    if (this.#allListed()) this.moves.pop();
    this.count -= 1;
    this.layout = this.history.pop() ?? this.layout;
  }

  /** @param {Gesture} gesture */
  undo(gesture) {
    const earlier = this.history.pop();
    if (earlier) this.#record("undo", earlier, gesture);
  }

  /** @returns {Saved} */
  saved() {
    return { layout: this.layout, moves: [...this.moves], move_count: this.count };
  }

  #allListed() {
    return this.moves.length === this.count;
  }

  /** @type {(action: string, layout: Layout, gesture: Gesture) => void} */
  #record = (action, layout, { input, start, end }) => {
    const changes = changesBetween(this.layout, layout);
    const listed = this.moves.reduce((sum, move) => sum + move.changes.length, changes.length);
    // Past the server's limit moves are only counted, so that the sort can always be sent.
    if (this.#allListed() && listed <= config.settings.most_changes) {
      this.moves.push({
        action,
        input,
        start_ms: this.elapsed(start),
        end_ms: this.elapsed(end),
        changes,
      });
    }
    this.count += 1;
    this.layout = layout;
    this.onMove(action);
  };
}
