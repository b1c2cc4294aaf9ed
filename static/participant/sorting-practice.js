// Teaches the controls one at a time. Nothing done here is stored.

import { text } from "./config.js";
import { element } from "./dom.js";
import { showStage } from "./sorting-board.js";
import { createEditor } from "./sorting-editor.js";
import { Work } from "./sorting-work.js";

const LESSONS = ["move_item", "draw_box", "move_box", "resize_box", "delete_box", "undo", "finish"];

/** @param {any} view */
export async function practise(view) {
  const heading = element("h1");
  const prompt = element("p", { className: "lesson", role: "status" });
  let lesson = 0;

  const { stage, finished } = createEditor(
    "practice",
    view.items,
    new Work(view.layout),
    [heading, prompt],
    (action) => {
      if (action !== LESSONS[lesson]) return;
      lesson += 1;
      teach();
    },
  );
  function teach() {
    heading.textContent = text("practice_heading", { step: lesson + 1, steps: LESSONS.length });
    prompt.textContent = text(`practice_${LESSONS[lesson]}`);
    stage.classList.toggle("learning", lesson < LESSONS.length - 1);
  }
  teach();
  showStage(stage);
  await finished;
  return {};
}
