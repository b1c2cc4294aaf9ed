// Draws a participant's rounds with the code that drew them at the time.

import { element } from "../participant/dom.js";
import { Board } from "../participant/sorting-board.js";
import { drawItem } from "../participant/sorting-item.js";
import { whenOpened } from "./watch-parts.js";
import { connectControls } from "./watch-replay.js";

const STYLES = new URL("watch-board.css", import.meta.url).href;

/**
 * In a shadow root, since Bootstrap gives other meanings to the board's class names.
 * @param {Element} host
 * @param {Element} drawing
 */
function enclose(host, drawing) {
  const styles = element("link", { rel: "stylesheet", href: STYLES });
  const root = host.attachShadow({ mode: "open" });
  root.append(styles, drawing);
  // What holds each drawing is what bears its name.
  for (const each of root.querySelectorAll("svg")) each.ariaHidden = "true";
}

whenOpened((round) => {
  for (const host of round.querySelectorAll("[data-characters]")) {
    enclose(host, drawItem(String(host.getAttribute("data-characters")).split(" ").map(Number)));
  }
  const player = round.querySelector(".replay");
  if (!player) return;
  const replay = JSON.parse(String(player.getAttribute("data-replay")));
  const board = new Board(replay.items, replay.end, false);
  enclose(player.children[0], board.node);
  if (replay.moves.length) connectControls(player, replay, (layout) => board.show(layout));
});
