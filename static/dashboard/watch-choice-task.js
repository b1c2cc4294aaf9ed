// Draws a participant's stimuli as their page did.

import { drawPicture } from "../participant/picture.js";
import { drawTrials } from "./watch-parts.js";

drawTrials(({ picture }) => drawPicture(JSON.parse(String(picture))));
