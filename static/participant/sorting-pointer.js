// Sorting by mouse, finger or pen.

import { addBox, carryBox, dropBox, resizeBox, unusedNumber } from "./sorting-boxes.js";
import {
  boxesAt,
  holds,
  onBoard,
  shifted,
  spanning,
  squareAt,
  widened,
} from "./sorting-geometry.js";
import { withBox, withItem } from "./sorting-layout.js";
import { dropItem } from "./sorting-placement.js";

/** @import {Board} from "./sorting-board.js" */
/** @import {Box, Layout, Point} from "./sorting-geometry.js" */
/** @import {Work} from "./sorting-work.js" */
/**
 * What dragging from a point would do. Both functions take the distance dragged.
 * @typedef {object} Drag
 * @property {string} action
 * @property {string} cursor
 * @property {number} [item]
 * @property {number} [box]
 * @property {(by: Point) => Layout} during
 * @property {(by: Point) => Layout} after
 */

// In the board's units: how near an edge counts as on it, and how far a click may slip.
const REACH = { mouse: 10, touch: 20 };
const SLIP = 4;
const RESIZE_CURSORS = ["nwse", "ns", "nesw", "ew", "", "ew", "nesw", "ns", "nwse"];

/** @type {(layout: Layout, item: number) => Drag} */
function dragItem(layout, item) {
  /** @param {Point} by */
  const to = (by) => onBoard(shifted(layout.items[item], by));
  const during = (/** @type {Point} */ by) => withItem(layout, item, to(by));
  return {
    action: "move_item",
    cursor: "grab",
    item,
    during,
    after: (by) => dropItem(layout, item, to(by)),
  };
}

/** @type {(layout: Layout, box: Box) => Drag} */
const dragBox = (layout, box) => ({
  action: "move_box",
  cursor: "move",
  box: box.number,
  during: (by) => carryBox(layout, box, by),
  after: (by) => dropBox(layout, box, by),
});

/** @type {(layout: Layout, box: Box, point: Point, reach: number) => Drag | null} */
function dragEdge(layout, box, point, reach) {
  if (!holds(widened(box, reach), point) || holds(widened(box, -reach), point)) return null;
  /** @type {(offset: number, length: number) => number} Corners reach further than edges. */
  const side = (offset, length) =>
    offset <= 2 * reach ? -1 : Number(offset >= length - 2 * reach);
  const sides = { x: side(point.x - box.x, box.width), y: side(point.y - box.y, box.height) };
  const resize = (/** @type {Point} */ by) => resizeBox(layout, box, sides, by);
  const cursor = `${RESIZE_CURSORS[3 * sides.y + sides.x + 4]}-resize`;
  return { action: "resize_box", cursor, box: box.number, during: resize, after: resize };
}

/** @type {(layout: Layout, from: Point) => Drag | null} */
function dragNewBox(layout, from) {
  const number = unusedNumber(layout);
  if (!number) return null;
  const drawn = (/** @type {Point} */ by) => ({ number, ...spanning([from, shifted(from, by)]) });
  return {
    action: "draw_box",
    cursor: "crosshair",
    box: number,
    during: (by) => withBox(layout, drawn(by)),
    after: (by) => addBox(layout, drawn(by)),
  };
}

/** @type {(board: Board, layout: Layout, event: PointerEvent) => Drag | null} */
function dragFrom(board, layout, event) {
  const point = board.pointAt(event);
  const tagged = layout.boxes.find(
    (box) => board.boxes.get(box.number)?.firstChild === event.target,
  );
  if (tagged) return dragBox(layout, tagged);
  const item = layout.items.findIndex((centre) => holds(squareAt(centre), point));
  if (item >= 0) return dragItem(layout, item);
  const reach = event.pointerType === "touch" ? REACH.touch : REACH.mouse;
  const selected = layout.boxes.filter((box) => box.number === board.selected);
  for (const box of [...selected, ...layout.boxes]) {
    const resizing = dragEdge(layout, box, point, reach);
    if (resizing) return resizing;
  }
  const [smallest] = boxesAt(layout, point).sort((a, b) => a.width * a.height - b.width * b.height);
  return smallest ? dragBox(layout, smallest) : dragNewBox(layout, point);
}

/** @type {(board: Board, work: Work, drag: Drag, press: PointerEvent) => void} */
function follow(board, work, drag, press) {
  const from = board.pointAt(press);
  const lifted = board.items[drag.item ?? -1];
  const listening = new AbortController();
  /** @type {Point | null} Null until it is more than a click. */
  let by = null;

  /** @type {(type: string, handle: (event: PointerEvent) => void) => void} */
  const on = (type, handle) => {
    const listener = (/** @type {any} */ event) =>
      event.pointerId === press.pointerId && handle(event);
    addEventListener(type, listener, { signal: listening.signal });
  };
  /** @param {PointerEvent} event */
  const end = (event) => {
    listening.abort();
    board.dragging = false;
    board.node.classList.remove("dragging");
    lifted?.classList.remove("lifted");
    const gesture = { input: inputOf(press), start: press.timeStamp, end: event.timeStamp };
    if (by && event.type !== "pointercancel") work.move(drag.action, drag.after(by), gesture);
    board.show(work.layout);
  };

  board.dragging = true;
  board.node.classList.add("dragging");
  lifted?.classList.add("lifted");
  board.select(drag.box ?? null);
  // Capture brings the release here even if it happens outside the window.
  board.node.setPointerCapture(press.pointerId);
  on("pointermove", (event) => {
    // If the release was lost all the same, things stay where they were last seen.
    if (!event.buttons) return end(event);
    const { x, y } = board.pointAt(event);
    if (!by && Math.hypot(x - from.x, y - from.y) < SLIP) return;
    by = { x: x - from.x, y: y - from.y };
    board.show(drag.during(by));
    board.select(drag.box ?? null);
  });
  for (const type of ["pointerup", "pointercancel", "lostpointercapture"]) on(type, end);
}

/** @param {MouseEvent} event A click from the keyboard has no pointer. */
export function inputOf(event) {
  const type = /** @type {PointerEvent} */ (event).pointerType;
  if (type === "touch" || type === "pen") return type;
  return event.type === "click" && !event.detail ? "keyboard" : "mouse";
}

/** @type {(board: Board, work: Work) => void} */
export function listenToPointer(board, work) {
  board.node.addEventListener("pointermove", (event) => {
    if (board.dragging) return;
    board.node.style.cursor = dragFrom(board, work.layout, event)?.cursor ?? "not-allowed";
  });
  board.node.addEventListener("pointerdown", (event) => {
    const drag = event.button === 0 && !board.dragging && dragFrom(board, work.layout, event);
    if (drag) follow(board, work, drag, event);
  });
  // A long press is the start of a slow drag.
  board.node.addEventListener("contextmenu", (event) => event.preventDefault());
}
