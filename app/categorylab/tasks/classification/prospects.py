"""How many right answers and points each model would get in each cell."""

from collections.abc import Callable, Mapping

import numpy as np

from categorylab.tasks.classification.design import ClassificationDesign
from categorylab.tasks.prospect import FAST_GUESSER, Prospect, by_guessing
from categorylab.validation import Json
from categorylab_models.learners import MODELS
from categorylab_models.simulation.accuracy import simulate_runs

_RUNS = 2000
_GUESS_MS = 300


def prospects(
    design: ClassificationDesign,
    cells: Mapping[str, Json],
    typical_ms: int,
    points_for: Callable[[bool, float], int],
) -> list[Prospect]:
    """`points_for` gives a right answer's points, from the timer and the response time."""
    chances = {
        (model, *condition): _chances(design, model, predictiveness)
        for condition, predictiveness in design.conditions().items()
        for model in MODELS
    }
    guessing, found = by_guessing(design.trials), []
    for cell, levels in cells.items():
        for model in MODELS:
            own = chances[model, levels["structure"], levels["dimensions"]]
            points = points_for(levels["timer"], typical_ms)
            found.append(Prospect(cell, f"{model.capitalize()} learner", own, points))
        found.append(Prospect(cell, FAST_GUESSER, guessing, points_for(levels["timer"], _GUESS_MS)))
    return found


def _chances(design: ClassificationDesign, model: str, predictiveness: list[float]) -> list[float]:
    accuracy = simulate_runs(
        model,
        predictiveness,
        seed=1,
        runs=_RUNS,
        blocks=design.blocks,
        trials_per_block=design.trials_per_block,
    )
    right = np.rint(accuracy.mean(axis=1) * design.trials).astype(int)
    return [int(runs) / _RUNS for runs in np.bincount(right)]
