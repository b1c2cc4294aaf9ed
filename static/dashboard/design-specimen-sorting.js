// One screen of the sorting task, held still.

import { config } from "../participant/config.js";
import { present } from "../participant/sorting.js";

config.settings.blank_ms = 0;
present(Reflect.get(config, "specimen"), () => {}, /** @type {any} */ ({ content: null }));
