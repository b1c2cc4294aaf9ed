"""Stay after a right answer, else draw by utility: Equations 5–6 (Rule) and 8–9 (Limited)."""

import numpy as np

from categorylab_models.arguments import MAX_FEATURES
from categorylab_models.compilation import compilable
from categorylab_models.learners.steps import State

_MAX_OPTIONS = 2 * MAX_FEATURES
_FIRST_UTILITY = 0.5

FIELDS = [
    ("options", np.uint8),
    ("focus", np.uint8),
    # Particle filters copy states, so they are kept small. These counts are exact up to 2²⁴.
    ("right", np.float32, (_MAX_OPTIONS,)),
    ("used", np.float32, (_MAX_OPTIONS,)),
    # Of utility. Only a draw reads it, so the focus's share is brought up to date then.
    ("running_total", np.float64, (_MAX_OPTIONS,)),
]


@compilable
def start(state: State, options: int, chance: float) -> None:
    state["options"] = options
    state["focus"] = np.int64(chance * options)
    for option in range(_MAX_OPTIONS):
        state["right"][option] = 0.0
        state["used"][option] = 0.0
        state["running_total"][option] = (
            _FIRST_UTILITY * (option + 1) if option < options else np.inf
        )


@compilable
def update(state: State, correct: bool, chance: float) -> None:
    focus = state["focus"]
    state["used"][focus] += 1.0
    if correct:
        state["right"][focus] += 1.0
        return
    utility = (1.0 + np.float64(state["right"][focus])) / (2.0 + np.float64(state["used"][focus]))
    totals = state["running_total"]
    change = utility - (totals[focus] - (totals[focus - 1] if focus else 0.0))
    target = chance * (totals[state["options"] - 1] + change)
    # Counting over a fixed length compiles to a few vector instructions, where a search would
    # branch unpredictably. The spare totals are infinite, so they never count.
    drawn = 0
    for option in range(_MAX_OPTIONS):
        totals[option] += change if option >= focus else 0.0
        drawn += totals[option] <= target
    state["focus"] = drawn
