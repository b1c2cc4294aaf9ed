// Draws a participant's amoebas with the code that drew them at the time.

import { drawAmoeba } from "../participant/amoeba.js";
import { drawTrials } from "./watch-parts.js";

drawTrials(({ legs }) => drawAmoeba(String(legs).split(" ")));
