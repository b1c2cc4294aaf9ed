// Whether the window has room for the stimulus.

import { config } from "./config.js";

const { minimum_width: width, minimum_height: height } = config.settings;

export const largeEnough = matchMedia(`(min-width: ${width}px) and (min-height: ${height}px)`);
