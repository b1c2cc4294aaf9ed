"""Stay after a right answer, else draw by utility: Equations 5–6 (Rule) and 8–9 (Limited)."""

import numpy as np

from categorylab_models.arguments import MAX_FEATURES
from categorylab_models.compilation import compilable
from categorylab_models.learners.steps import State

_MAX_OPTIONS = 2 * MAX_FEATURES

FIELDS = [
    ("options", np.int64),
    ("focus", np.int64),
    ("right", np.float64, (_MAX_OPTIONS,)),
    ("used", np.float64, (_MAX_OPTIONS,)),
    # Running totals. Only a draw reads them, so the focus's share is brought up to date then.
    ("utility_below", np.float64, (_MAX_OPTIONS + 1,)),
]


@compilable
def _utility(state: State, option: int) -> float:
    utility: float = (1.0 + state["right"][option]) / (2.0 + state["used"][option])
    return utility


@compilable
def start(state: State, options: int, chance: float) -> None:
    state["options"] = options
    state["focus"] = np.int64(chance * options)
    below = state["utility_below"]
    below[0] = 0.0
    for option in range(options):
        state["right"][option] = 0.0
        state["used"][option] = 0.0
        below[option + 1] = below[option] + _utility(state, option)


@compilable
def update(state: State, correct: bool, chance: float) -> None:
    focus, options = state["focus"], state["options"]
    state["used"][focus] += 1.0
    if correct:
        state["right"][focus] += 1.0
        return
    below = state["utility_below"]
    change = _utility(state, focus) - (below[focus + 1] - below[focus])
    target = chance * (below[options] + change)
    # Counting, where a search would stop early, leaves no branch for the processor to guess.
    drawn = 0
    for option in range(1, options):
        below[option] += change if option > focus else 0.0
        drawn += below[option] <= target
    below[options] += change
    state["focus"] = drawn
