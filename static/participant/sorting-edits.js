// What each move does to a layout. No item is left hiding another.

import { config } from "./config.js";
import {
  BOARD,
  boxesAt,
  clamp,
  cornersOf,
  enclosing,
  holds,
  onBoard,
  overlap,
  shifted,
  spanning,
  squareAt,
  widened,
} from "./sorting-geometry.js";

/** @import {Box, Layout, Point, Rect} from "./sorting-geometry.js" */
/** @typedef {{x: number, y: number}} Sides -1 for left or top, 1 for right or bottom, 0 neither. */

const SMALLEST_BOX = 60;
const SEARCH_STEP = 4;

/** @type {(layout: Layout, index: number, centre: Point) => Layout} */
export const withItem = (layout, index, centre) => ({
  ...layout,
  items: layout.items.map((item, each) => (each === index ? centre : item)),
});

/** @type {(layout: Layout, number: number) => Layout} */
export const withoutBox = (layout, number) => ({
  ...layout,
  boxes: layout.boxes.filter((box) => box.number !== number),
});

/** @type {(layout: Layout, box: Box) => Layout} */
export const withBox = (layout, box) => ({
  ...layout,
  boxes: [...withoutBox(layout, box.number).boxes, box].sort((a, b) => a.number - b.number),
});

/** @type {(layout: Layout, index: number, centre: Point) => boolean} */
export const isFree = (layout, index, centre) =>
  layout.items.every(
    (item, each) => each === index || !overlap(widened(squareAt(item), 4), squareAt(centre)),
  );

/** @type {Point[] | undefined} */
let offsets;

/**
 * Places for an item, nearest first.
 * @param {Point} wanted
 */
function* placesNear(wanted) {
  const steps = Array.from({ length: 151 }, (_, step) => (step - 75) * SEARCH_STEP);
  offsets ??= steps
    .flatMap((x) => steps.map((y) => ({ x, y })))
    .sort((a, b) => a.x ** 2 + a.y ** 2 - b.x ** 2 - b.y ** 2);
  for (const offset of offsets) yield onBoard(shifted(wanted, offset));
}

/**
 * Whether a box can grow without running into a box or an item, other than the one it grows for.
 * @type {(layout: Layout, index: number, box: Box, grown: Box) => boolean}
 */
function canGrow(layout, index, box, grown) {
  const others = layout.items.filter((_, each) => each !== index);
  const obstacles = [...others.map(squareAt), ...layout.boxes];
  return (
    others.every((item) => holds(grown, item) === holds(box, item)) &&
    obstacles.every((rect) => overlap(grown, rect) === overlap(box, rect))
  );
}

/**
 * Puts an item in the nearest free place that is in the same box, which grows if it has to.
 * @param {Layout} layout
 * @param {number} index
 * @param {Point} wanted
 * @param {Box | null} [box] Null for none. If left out, the box at that point.
 * @returns {Layout} Unchanged if there is no room.
 */
export function dropItem(layout, index, wanted, box = boxesAt(layout, onBoard(wanted)).at(-1)) {
  for (const place of placesNear(onBoard(wanted))) {
    if (!isFree(layout, index, place)) continue;
    const moved = withItem(layout, index, place);
    const holders = boxesAt(layout, place);
    if (holders.some((holder) => holder !== box)) continue;
    if (!box) return moved;
    const grown = enclosing(box, [place]);
    if (canGrow(layout, index, box, grown)) return withBox(moved, grown);
    if (holders.length) return moved;
  }
  return layout;
}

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
  return moved;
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
