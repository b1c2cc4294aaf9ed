// Sorting by keyboard. Keys act on the item or box that has the focus.

import { isKey } from "./choice.js";
import { addBox, dropBox, resizeBox, unusedNumber } from "./sorting-boxes.js";
import { BOARD, holds, onBoard, shifted, squareAt } from "./sorting-geometry.js";
import { withItem, withoutBox } from "./sorting-layout.js";
import { dropItem, gather, isFree } from "./sorting-placement.js";

/** @import {Board} from "./sorting-board.js" */
/** @import {Box, Layout, Point} from "./sorting-geometry.js" */
/** @import {Work} from "./sorting-work.js" */
/** @typedef {[action: string, layout: Layout] | undefined} Edit */

const STEP = 20;
/** @type {Record<string, Point | undefined>} */
const ARROWS = {
  ArrowLeft: { x: -STEP, y: 0 },
  ArrowRight: { x: STEP, y: 0 },
  ArrowUp: { x: 0, y: -STEP },
  ArrowDown: { x: 0, y: STEP },
};

/**
 * One step, or a hop over whatever items are in the way.
 * @type {(layout: Layout, index: number, by: Point) => Layout}
 */
function stepItem(layout, index, by) {
  for (let from = layout.items[index]; ; ) {
    const to = onBoard(shifted(from, by));
    if (to.x === from.x && to.y === from.y) return layout;
    if (isFree(layout, index, to)) return withItem(layout, index, to);
    from = to;
  }
}

/** @type {(layout: Layout, index: number, event: KeyboardEvent) => Edit} */
function editItem(layout, index, { key, code }) {
  const [by, item] = [ARROWS[key], layout.items[index]];
  if (by) return ["move_item", stepItem(layout, index, by)];
  // By the key's place too: some keyboards need Shift for digits, and some have no Latin letters.
  const digit = /^[1-9]$/.exec(key)?.[0] ?? /^Digit([1-9])$/.exec(code)?.[1];
  if (digit) return sendToBox(layout, index, Number(digit));
  const number = isKey({ key, code }, "b") && unusedNumber(layout);
  if (number) return ["draw_box", addBox(layout, { number, ...squareAt(item) })];
}

/** @type {(layout: Layout, index: number, number: number) => Edit} */
function sendToBox(layout, index, number) {
  const item = layout.items[index];
  const box = layout.boxes.find((each) => each.number === number);
  if (box && holds(box, item)) return;
  if (box) return ["move_item", gather(layout, index, box) ?? dropItem(layout, index, box, box)];
  // Four abreast, below where the items start, which leaves each some room to grow.
  const spot = {
    number,
    x: (((number - 1) % 4) * BOARD.width) / 4,
    y: number > 4 ? BOARD.height : 280,
  };
  return ["draw_box", gather(layout, index, spot) ?? addBox(layout, { number, ...squareAt(item) })];
}

/** @type {(layout: Layout, box: Box, event: KeyboardEvent) => Edit} */
function editBox(layout, box, { key, shiftKey }) {
  const by = ARROWS[key];
  if (by && shiftKey) return ["resize_box", resizeBox(layout, box, { x: 1, y: 1 }, by)];
  if (by) return ["move_box", dropBox(layout, box, by)];
  if (key === "Delete" || key === "Backspace")
    return ["delete_box", withoutBox(layout, box.number)];
}

/** @type {(stage: HTMLElement, board: Board, work: Work) => void} */
export function listenToKeys(stage, board, work) {
  /** @type {{start: number, layout: Layout} | null} The move that a held arrow is making. */
  let held = null;

  board.node.addEventListener("focusin", ({ target }) => {
    if (!board.dragging) board.select(Number(/** @type {HTMLElement} */ (target).dataset.number));
  });
  stage.addEventListener("keydown", (event) => {
    const gesture = { input: "keyboard", start: event.timeStamp, end: event.timeStamp };
    if (board.dragging || event.altKey) return;
    if (isKey(event, "z") && !event.shiftKey) return work.undo(gesture);
    if (event.ctrlKey || event.metaKey || (event.repeat && !ARROWS[event.key])) return;

    const index = board.items.indexOf(/** @type {HTMLElement} */ (event.target));
    const box = work.layout.boxes.find(({ number }) => number === board.selected);
    const edit = box
      ? editBox(work.layout, box, event)
      : index >= 0 && editItem(work.layout, index, event);
    if (!edit) return;
    event.preventDefault();
    if (event.repeat && held?.layout === work.layout) {
      gesture.start = held.start;
      work.retract();
    }
    held = work.move(...edit, gesture) ? { start: gesture.start, layout: work.layout } : null;
    board.show(work.layout);
  });
}
