// Draws a participant's amoebas with the code that drew them at the time.

import { drawAmoeba } from "../participant/amoeba.js";
import { whenOpened } from "./watch-parts.js";

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("enlarged"));

whenOpened((block) => {
  for (const button of block.querySelectorAll("button")) {
    const amoeba = drawAmoeba(String(button.dataset.legs).split(" "));
    amoeba.ariaHidden = "true";
    button.append(amoeba);
    button.onclick = () => {
      dialog.firstElementChild?.replaceChildren(amoeba.cloneNode(true));
      dialog.showModal();
    };
  }
});
