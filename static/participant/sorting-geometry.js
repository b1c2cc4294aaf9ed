// Points and rectangles on the board, in its own whole units.

import { config } from "./config.js";

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {width: number, height: number}} Rect
 * @typedef {Rect & {number: number}} Box
 * @typedef {{items: Point[], boxes: Box[]}} Layout Items by their centres. Never changed in place.
 */

/** @type {Rect} */
export const BOARD = { x: 0, y: 0, ...config.settings.board };
/** @type {number} */
export const ITEM_SIDE = config.settings.item_side;
const HALF = ITEM_SIDE / 2;
const PADDING = 8;

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @type {<T extends Point>(point: T, by: Point) => T} */
export const shifted = (point, by) => ({ ...point, x: point.x + by.x, y: point.y + by.y });

/** @type {(centre: Point) => Rect} */
export const squareAt = ({ x, y }) => ({
  x: x - HALF,
  y: y - HALF,
  width: ITEM_SIDE,
  height: ITEM_SIDE,
});

/** @type {(centre: Point) => Point} The nearest place where an item is wholly on the board. */
export const onBoard = ({ x, y }) => ({
  x: clamp(x, HALF, BOARD.width - HALF),
  y: clamp(y, HALF, BOARD.height - HALF),
});

/**
 * The server derives the groups by the same rule, in `Box.holds`.
 * @param {Rect} rect
 * @param {Point} point
 */
export function holds({ x, y, width, height }, point) {
  return x < point.x && point.x < x + width && y < point.y && point.y < y + height;
}

/** @type {(layout: Layout, point: Point) => Box[]} */
export const boxesAt = (layout, point) => layout.boxes.filter((box) => holds(box, point));

/** @type {(a: Rect, b: Rect) => boolean} */
export const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** @type {(rect: Rect) => Point[]} */
export const cornersOf = ({ x, y, width, height }) => [
  { x, y },
  { x: x + width, y: y + height },
];

/** @type {(rect: Rect, margin: number) => Rect} */
export const widened = ({ x, y, width, height }, margin) => ({
  x: x - margin,
  y: y - margin,
  width: width + 2 * margin,
  height: height + 2 * margin,
});

/**
 * @param {Point[]} points
 * @returns {Rect} The least that spans them, cut off at the board's edge.
 */
export function spanning(points) {
  const xs = points.map(({ x }) => clamp(x, 0, BOARD.width));
  const ys = points.map(({ y }) => clamp(y, 0, BOARD.height));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** @type {<T extends Rect>(box: T, centres: Point[]) => T} Grown to take those items in whole. */
export const enclosing = (box, centres) => ({
  ...box,
  ...spanning(
    [box, ...centres.map((centre) => widened(squareAt(centre), PADDING))].flatMap(cornersOf),
  ),
});
