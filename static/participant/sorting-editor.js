// The board with its controls, for the practice and for trials that the participant sorts.

import { text } from "./config.js";
import { button, element } from "./dom.js";
import { Board, stageOf } from "./sorting-board.js";
import { unusedNumber } from "./sorting-boxes.js";
import { boxesAt } from "./sorting-geometry.js";
import { listenToKeys } from "./sorting-keyboard.js";
import { withoutBox } from "./sorting-layout.js";
import { inputOf, listenToPointer } from "./sorting-pointer.js";

/** @import {Layout} from "./sorting-geometry.js" */
/** @import {Work} from "./sorting-work.js" */

// Whoever has opened it once wants it on later trials too.
const keyHelp = element(
  "details",
  {},
  element("summary", {}, text("keys_heading")),
  element("p", {}, text("keys")),
);

/** @param {Layout} layout */
function stillToDo(layout) {
  const holders = layout.items.map((item) => boxesAt(layout, item).length);
  const counts = {
    unboxed: holders.filter((boxes) => boxes === 0).length,
    overboxed: holders.filter((boxes) => boxes > 1).length,
  };
  return Object.entries(counts).flatMap(([name, count]) => (count ? [text(name, { count })] : []));
}

/**
 * @param {string} phase
 * @param {number[][]} items
 * @param {Work} work
 * @param {Node[]} words Shown above the controls.
 * @param {(action: string) => void} onMove
 */
export function createEditor(phase, items, work, words, onMove) {
  const board = new Board(items, work.layout, true);
  const status = element("p", { id: "to-do", role: "status" });

  /** @type {(name: string, act: (gesture: any) => void) => HTMLButtonElement} */
  const control = (name, act) => {
    /** @param {MouseEvent} event */
    const press = (event) => {
      if (!board.dragging)
        act({ input: inputOf(event), start: event.timeStamp, end: event.timeStamp });
    };
    return button(text(name), press, name === "continue" ? "primary" : "secondary repeatable");
  };
  const undo = control("undo", (gesture) => work.undo(gesture));
  const remove = control("delete_box", (gesture) =>
    work.move("delete_box", withoutBox(work.layout, board.selected ?? 0), gesture),
  );
  /** @type {(timestamp: number) => void} */
  let finish = () => {};
  const next = control("continue", ({ start }) => {
    if (stillToDo(work.layout).length) return void stage.classList.add("reminding");
    // What is on screen from here on is what is stored.
    stage.inert = true;
    finish(start);
  });
  next.setAttribute("aria-describedby", status.id);

  const tools = element("div", { className: "tools" }, undo, remove);
  const guide = element("div", { className: "guide" }, ...words, keyHelp);
  const stage = stageOf(phase, board, guide, tools, status, next);

  // Not `disabled`, which would drop the keyboard's focus.
  board.onSelect = () => {
    remove.ariaDisabled = String(board.selected === null);
  };
  const refresh = () => {
    const toDo = stillToDo(work.layout);
    const limit = unusedNumber(work.layout) ? [] : [text("too_many_boxes")];
    status.textContent = toDo.length ? [...toDo, ...limit].join("\n") : text("all_sorted");
    undo.ariaDisabled = String(!work.history.length);
    next.classList.toggle("waiting", toDo.length > 0);
    stage.classList.remove("reminding");
    board.show(work.layout);
  };
  work.onMove = (action) => {
    refresh();
    onMove(action);
  };
  refresh();
  listenToPointer(board, work);
  listenToKeys(stage, board, work);

  /** @type {Promise<number>} The time at which Continue was pressed with everything sorted. */
  const finished = new Promise((resolve) => {
    finish = resolve;
  });
  return { board, stage, finished };
}
