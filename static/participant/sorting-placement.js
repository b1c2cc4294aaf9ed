// Finds room for items, so that none hides another.

import {
  BOARD,
  boxesAt,
  enclosing,
  holds,
  ITEM_SIDE,
  onBoard,
  overlap,
  shifted,
  squareAt,
  widened,
} from "./sorting-geometry.js";
import { withBox, withItem, withoutBox } from "./sorting-layout.js";

/** @import {Box, Layout, Point} from "./sorting-geometry.js" */

const GAP = 6;
const PITCH = ITEM_SIDE + GAP;
const COLUMNS_BY_PREFERENCE = [2, 3, 4, 5, 6, 7, 8, 1];

/** @type {(layout: Layout, index: number, centre: Point) => boolean} */
export const isFree = (layout, index, centre) =>
  layout.items.every(
    (item, each) => each === index || !overlap(widened(squareAt(item), GAP), squareAt(centre)),
  );

/** @type {(reach: number, step: number) => Point[]} */
function grid(reach, step) {
  const steps = Array.from({ length: (2 * reach) / step + 1 }, (_, index) => index * step - reach);
  return steps.flatMap((x) => steps.map((y) => ({ x, y })));
}

// Fine nearby, where a gap would show, and coarse over the rest of the board.
const OFFSETS = [...grid(120, 4), ...grid(900, 20)].sort(
  (a, b) => a.x ** 2 + a.y ** 2 - b.x ** 2 - b.y ** 2,
);

/**
 * Places for an item, nearest first.
 * @param {Point} wanted
 */
function* placesNear(wanted) {
  for (const offset of OFFSETS) yield onBoard(shifted(wanted, offset));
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
 * Puts an item in the nearest free place that is in the same box, which grows or moves if it must.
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
  return (box && gather(layout, index, box)) ?? layout;
}

/**
 * Packs an item and a box's own into a tidy box, in the nearest clear space.
 * @param {Layout} layout
 * @param {number} index
 * @param {Point & {number: number}} wanted The box, which need not exist yet.
 * @returns {Layout | null} Null if there is no such space.
 */
export function gather(layout, index, { number, ...wanted }) {
  const old = layout.boxes.find((box) => box.number === number);
  const members = layout.items.flatMap((item, each) =>
    each !== index && old && holds(old, item) ? [each] : [],
  );
  // In reading order, so that those already there stay where they are if they can.
  members.sort(
    (a, b) => layout.items[a].y - layout.items[b].y || layout.items[a].x - layout.items[b].x,
  );
  members.push(index);
  const obstacles = [
    ...layout.items.filter((_, each) => !members.includes(each)).map(squareAt),
    ...withoutBox(layout, number).boxes,
  ];
  const corners = [];
  for (let y = 0; y < BOARD.height; y += 10) {
    for (let x = 0; x < BOARD.width; x += 10) corners.push({ x, y });
  }
  const distance = (/** @type {Point} */ { x, y }) => Math.hypot(x - wanted.x, y - wanted.y);
  for (const corner of corners.sort((a, b) => distance(a) - distance(b))) {
    for (const columns of COLUMNS_BY_PREFERENCE) {
      const width = Math.min(columns, members.length) * PITCH + 2 * GAP;
      const height = Math.ceil(members.length / columns) * PITCH + 2 * GAP;
      const box = { number, ...corner, width, height };
      if (box.x + width > BOARD.width || box.y + height > BOARD.height) continue;
      if (obstacles.some((rect) => overlap(box, rect))) continue;
      const first = shifted(corner, { x: GAP + PITCH / 2, y: GAP + PITCH / 2 });
      return members.reduce(
        (packed, member, place) => {
          const offset = { x: (place % columns) * PITCH, y: Math.floor(place / columns) * PITCH };
          return withItem(packed, member, shifted(first, offset));
        },
        withBox(layout, box),
      );
    }
  }
  return null;
}
