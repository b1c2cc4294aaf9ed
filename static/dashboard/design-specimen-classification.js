// One screen of the classification task, held still.

import { drawAmoeba } from "../participant/amoeba.js";
import { AmoebaStage } from "../participant/classification-stage.js";
import { config } from "../participant/config.js";
import { element, showScreen } from "../participant/dom.js";

const { trial, feedback, families } = Reflect.get(config, "specimen");

/** @type {(members: string[][], label: number) => HTMLElement} */
function family(members, label) {
  const { name, colour } = config.settings.categories[label];
  const amoebas = members.map(drawAmoeba);
  for (const amoeba of amoebas) amoeba.querySelector(".body")?.setAttribute("fill", colour);
  return element("section", {}, element("h1", {}, name), ...amoebas);
}

if (families) showScreen("families", ...families.map(family));
else new AmoebaStage().holdStill({ trial, feedback });
