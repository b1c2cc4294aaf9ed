// One screen of a choice task, held still.

import { stage } from "../participant/choice-task.js";
import { config } from "../participant/config.js";

stage.holdStill(Reflect.get(config, "specimen"));
