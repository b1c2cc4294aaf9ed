// The smallest changes to a layout. Each gives a new one.

/** @import {Box, Layout, Point} from "./sorting-geometry.js" */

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

/** @type {(layout: Layout, change: any) => Layout} */
export function applied(layout, { piece, number, ...place }) {
  if (piece === "item") return withItem(layout, number - 1, place);
  return "x" in place ? withBox(layout, { number, ...place }) : withoutBox(layout, number);
}
