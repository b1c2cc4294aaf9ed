// What drawing, moving and resizing a box do to a layout.

import { config } from "./config.js";
import {
  BOARD,
  boxesAt,
  clamp,
  cornersOf,
  enclosing,
  holds,
  shifted,
  spanning,
  squareAt,
  widened,
} from "./sorting-geometry.js";
import { withBox } from "./sorting-layout.js";
import { dropItem, isFree } from "./sorting-placement.js";

/** @import {Box, Layout, Point, Rect} from "./sorting-geometry.js" */
/** @typedef {{x: number, y: number}} Sides -1 for left or top, 1 for right or bottom, 0 neither. */

const SMALLEST_BOX = 60;

/**
 * @param {Layout} layout
 * @returns {number | undefined} Undefined once there are as many boxes as there can be.
 */
export function unusedNumber(layout) {
  const numbers = Array.from({ length: config.settings.most_boxes }, (_, index) => index + 1);
  return numbers.find((number) => layout.boxes.every((box) => box.number !== number));
}

/**
 * A rough box is widened to take its items in whole, and replaces any box that it surrounds.
 * @param {Layout} layout
 * @param {Box} drawn
 */
export function addBox(layout, drawn) {
  /** @param {Rect} rect */
  const heldBy = (rect) => layout.items.filter((item) => holds(rect, item));
  const held = heldBy(drawn);
  if (!held.length && Math.min(drawn.width, drawn.height) < SMALLEST_BOX) return layout;
  const tidy = enclosing(drawn, held);
  const box = heldBy(tidy).length === held.length ? tidy : drawn;
  const boxes = layout.boxes.filter(
    (old) => !cornersOf(old).every((c) => holds(widened(box, 1), c)),
  );
  return withBox({ ...layout, boxes }, box);
}

/**
 * Moves a box with its items, as far as the board allows.
 * @type {(layout: Layout, box: Box, by: Point) => Layout}
 */
export function carryBox(layout, box, by) {
  const load = layout.items.filter((item) => holds(box, item)).map(squareAt);
  const all = spanning([box, ...load].flatMap(cornersOf));
  const allowed = {
    x: clamp(by.x, -all.x, BOARD.width - all.x - all.width),
    y: clamp(by.y, -all.y, BOARD.height - all.y - all.height),
  };
  const items = layout.items.map((item) => (holds(box, item) ? shifted(item, allowed) : item));
  return withBox({ ...layout, items }, shifted(box, allowed));
}

/**
 * Carries a box, and moves aside whatever items it lands on, so that its group stays the same.
 * If one of them has nowhere to go, the box goes back.
 * @type {(layout: Layout, box: Box, by: Point) => Layout}
 */
export function dropBox(layout, box, by) {
  let moved = carryBox(layout, box, by);
  layout.items.forEach((item, index) => {
    const covered = boxesAt(moved, item).some(({ number }) => number === box.number);
    if (holds(box, item) || (!covered && isFree(moved, index, item))) return;
    const own = boxesAt(moved, item).find(({ number }) => number !== box.number);
    moved = dropItem(moved, index, item, own ?? null);
  });
  return moved.items.every((item, index) => isFree(moved, index, item)) ? moved : layout;
}

/** @type {(layout: Layout, box: Box, sides: Sides, by: Point) => Layout} */
export function resizeBox(layout, box, sides, by) {
  const [near, far] = cornersOf(box);
  for (const axis of /** @type {const} */ (["x", "y"])) {
    const least = Math.min(SMALLEST_BOX, far[axis] - near[axis]);
    if (sides[axis] < 0) near[axis] = Math.min(near[axis] + by[axis], far[axis] - least);
    if (sides[axis] > 0) far[axis] = Math.max(far[axis] + by[axis], near[axis] + least);
  }
  return withBox(layout, { ...box, ...spanning([near, far]) });
}
