// Shows a layout, and which box each item is in: by a number, a colour and the line's style.

import { text } from "./config.js";
import { element, showScreen } from "./dom.js";
import { BOARD, boxesAt, ITEM_SIDE, squareAt } from "./sorting-geometry.js";
import { drawItem } from "./sorting-item.js";

/** @import {Layout, Point, Rect} from "./sorting-geometry.js" */

const COLOURS = [
  "#0b62b8",
  "#a8480a",
  "#0b7548",
  "#8a3fb0",
  "#b0246b",
  "#0a6f7d",
  "#6e6200",
  "#4a4fc4",
];

/** @type {(node: HTMLElement, rect: Rect) => void} */
function place(node, { x, y, width, height }) {
  for (const [name, value] of Object.entries({ x, y, width, height })) {
    node.style.setProperty(`--${name}`, String(value));
  }
}

/** @type {(node: HTMLElement, number?: number) => void} */
function colour(node, number) {
  node.style.setProperty("--colour", number ? COLOURS[(number - 1) % COLOURS.length] : "");
}

export class Board {
  /** @type {Map<number, HTMLElement>} */
  boxes = new Map();
  /** @type {number | null} The box that Remove box would take. */
  selected = null;
  // While a pointer is down, the screen is ahead of the layout, and nothing else may act.
  dragging = false;

  /**
   * @param {number[][]} items The characters of each.
   * @param {Layout} layout
   * @param {boolean} editable
   */
  constructor(items, layout, editable) {
    this.editable = editable;
    this.items = items.map((characters) =>
      this.#piece("item", drawItem(characters), element("span", { className: "badge" })),
    );
    this.node = element(
      "div",
      { className: "board", role: "group", ariaLabel: text("board") },
      ...this.items,
    );
    if (editable) Object.assign(this.node, { className: "board editable", role: "application" });
    place(this.node, BOARD);
    this.show(layout);
  }

  /** @type {(className: string, ...children: Node[]) => HTMLElement} */
  #piece = (className, ...children) =>
    element("div", { className, role: "img", ...(this.editable && { tabIndex: 0 }) }, ...children);

  /** @param {Layout} layout */
  show(layout) {
    layout.items.forEach((centre, index) => {
      const node = this.items[index];
      const numbers = boxesAt(layout, centre).map((box) => box.number);
      place(node, squareAt(centre));
      // This runs on every movement of the pointer, and few items change box in any one.
      if (node.dataset.boxes === String(numbers)) return;
      node.dataset.boxes = String(numbers);
      colour(node, numbers.length === 1 ? numbers[0] : undefined);
      node.dataset.state = ["unboxed", "boxed"][numbers.length] ?? "overboxed";
      /** @type {Element} */ (node.lastChild).textContent =
        numbers.length > 2 ? "…" : numbers.join("+");
      const values = { item: index + 1, boxes: numbers.join(", ") };
      node.ariaLabel = text(numbers.length ? "item_boxed" : "item_unboxed", values);
    });
    for (const [number, node] of this.boxes) {
      if (layout.boxes.some((box) => box.number === number)) continue;
      // Keys would otherwise go nowhere.
      if (node === document.activeElement) this.node.parentElement?.focus({ preventScroll: true });
      node.remove();
      this.boxes.delete(number);
    }
    for (const box of layout.boxes)
      place(this.boxes.get(box.number) ?? this.#addBox(box.number), box);
    this.select(this.selected);
  }

  /** @param {number} number */
  #addBox(number) {
    const handles = ["nw", "ne", "sw", "se"].map((at) =>
      element("span", { className: `handle ${at}` }),
    );
    const node = this.#piece(
      "box",
      element("span", { className: "tag" }, String(number)),
      ...handles,
    );
    node.ariaLabel = text("box", { box: number });
    node.dataset.number = String(number);
    colour(node, number);
    this.boxes.set(number, node);
    return this.node.appendChild(node);
  }

  /** @param {number | null} number */
  select(number) {
    this.selected = number !== null && this.boxes.has(number) ? number : null;
    for (const [each, node] of this.boxes)
      node.classList.toggle("selected", each === this.selected);
    this.onSelect();
  }

  onSelect() {}

  /**
   * Measured afresh each time, since the page can be zoomed, scrolled or resized in mid-drag.
   * @param {PointerEvent} event
   * @returns {Point}
   */
  pointAt({ clientX, clientY }) {
    const { left, top, width } = this.node.getBoundingClientRect();
    const scale = BOARD.width / width;
    return { x: Math.round((clientX - left) * scale), y: Math.round((clientY - top) * scale) };
  }

  itemPixels() {
    return Math.round((this.node.getBoundingClientRect().width * ITEM_SIDE) / BOARD.width);
  }
}

/**
 * @param {string} phase
 * @param {Board} board
 * @param {...Node} panel What goes beside it.
 */
export function stageOf(phase, board, ...panel) {
  const stage = element(
    "div",
    { className: "stage", tabIndex: -1 },
    board.node,
    element("div", { className: "panel" }, ...panel),
  );
  stage.dataset.phase = phase;
  return stage;
}

/** @param {HTMLElement} stage */
export function showStage(stage) {
  // In a window too small for the stage, the next question should be where the last one was.
  const scrolled = document.querySelector(".stage") ? [scrollX, scrollY] : [0, 0];
  showScreen("sorting", stage);
  stage.focus({ preventScroll: true });
  scrollTo(scrolled[0], scrolled[1]);
}
