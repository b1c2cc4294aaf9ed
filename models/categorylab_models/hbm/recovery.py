"""How often the fit finds the model that a simulated participant followed."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from random import Random

import numpy as np
import pandas as pd

from categorylab_models.arguments import Progress, checked_integer, checked_number, checked_seed
from categorylab_models.distributed import run_tasks
from categorylab_models.hbm.cells import Cell, Shape, crossed, derived_seed
from categorylab_models.hbm.response_fit import log_evidences
from categorylab_models.hbm.rivals import SORTING_MODELS
from categorylab_models.hbm.sorter import SimulatedSorter

MAX_PARTICIPANTS = 10_000


def recover(
    shapes: Sequence[Shape],
    coherences: Sequence[float],
    supervised: Sequence[bool],
    *,
    participants: int,
    lapse: float,
    seed: int,
    trials: int | None = None,
    progress: Progress | None = None,
) -> pd.DataFrame:
    """A count for every true and chosen model, from `participants` of each true model.

    A participant has one trial of each cell, or `trials` spread over the cells as evenly as can
    be. A coin settles exact ties.
    """
    participants = checked_integer("participants", participants, 1, MAX_PARTICIPANTS)
    lapse = checked_number("lapse", lapse, 0, 1)
    seed = int(checked_seed(seed))
    cells = crossed(shapes, coherences, supervised)
    trials = len(cells) if trials is None else checked_integer("trials", trials, 1, 1000)
    seeds = [derived_seed(seed, number) for number in range(participants)]
    outcomes = run_tasks(partial(_one_of_each_model, cells, trials, lapse), seeds, progress)
    counts = Counter(pair for pairs in outcomes for pair in pairs)
    rows = [
        (true, chosen, counts[true, chosen]) for true in SORTING_MODELS for chosen in SORTING_MODELS
    ]
    return pd.DataFrame(rows, columns=["true_model", "chosen_model", "count"])


def _one_of_each_model(
    design: Sequence[Cell], count: int, lapse: float, seed: int
) -> list[tuple[str, str]]:
    """The true and the chosen model. All see the same data sets, and so share most predictions."""
    rounds, rest = divmod(count, len(design))
    cells = [*design] * rounds + Random(seed).sample(design, rest)
    trials = [cell.draw(cell.seed_for(seed, place)) for place, cell in enumerate(cells)]
    log_odds = np.empty((len(SORTING_MODELS), 2 * count))
    outcomes = []
    for number, model in enumerate(SORTING_MODELS):
        sorter = SimulatedSorter(model, derived_seed(seed, number), lapse)
        seen = [sorter.observe(t, cell.supervised) for t, cell in zip(trials, cells, strict=True)]
        # Only one model's predictions change with the sorts.
        changed = ["own_sort"] if number else SORTING_MODELS
        made = [question for trial in seen for question in trial.predictions(changed, seed)]
        log_odds[list(map(SORTING_MODELS.index, changed))] = np.array(made)[..., 0].T
        choices = np.array([sorter.respond(each) for each in log_odds[number]])
        evidence = log_evidences(log_odds, choices)
        tied = np.flatnonzero(evidence == evidence.max()).tolist()
        outcomes.append((model, SORTING_MODELS[Random(derived_seed(seed, number)).choice(tied)]))
    return outcomes
