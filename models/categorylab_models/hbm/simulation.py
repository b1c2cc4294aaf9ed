"""The model's accuracy in every cell of a design, with no participants."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from categorylab_models.arguments import checked_integer, checked_seed
from categorylab_models.hbm.cells import Cell, Shape, crossed, derived_seed
from categorylab_models.hbm.estimate import logistic
from categorylab_models.hbm.predictions import Progress
from categorylab_models.hbm.rivals import PREDICTORS, checked_model
from categorylab_models.hbm.sampling import QUICK
from categorylab_models.hbm.sorter import SimulatedSorter
from categorylab_models.parallel import map_on_all_cores

MAX_DATA_SETS = 100_000


def simulate_design(
    shapes: Sequence[Shape],
    coherences: Sequence[float],
    supervised: Sequence[bool],
    *,
    runs: int,
    seed: int,
    models: Sequence[str] = ("hbm",),
    progress: Progress | None = None,
) -> pd.DataFrame:
    """The mean probability of the right answer over `runs` data sets, by cell and order."""
    runs = checked_integer("runs", runs, 1, MAX_DATA_SETS)
    seed = int(checked_seed(seed))
    cells = list(dict.fromkeys(crossed(shapes, coherences, supervised)))
    names = list(dict.fromkeys(map(checked_model, models)))
    jobs = (
        (model, cell, cell.seed_for(seed, run))
        for model in names
        for cell in cells
        for run in range(runs)
    )
    accuracy = np.empty((len(names) * len(cells) * runs, 2))
    for done, by_order in enumerate(map_on_all_cores(lambda job: _accuracy(*job), jobs)):
        accuracy[done] = by_order
        if progress:
            progress((done + 1) / len(accuracy))
    labels = [(model, *cell, order) for model in names for cell in cells for order in (1, 2)]
    by_run = pd.DataFrame(accuracy.reshape(-1, runs, 2).swapaxes(1, 2).reshape(-1, runs))
    table = pd.DataFrame(labels, columns=["model", *Cell._fields, "order"])
    return table.assign(accuracy=by_run.mean(axis=1), standard_error=by_run.sem(axis=1))


def _accuracy(model: str, cell: Cell, seed: int) -> list[float]:
    """On one data set, first order first."""
    trial = cell.draw(seed)
    observed = SimulatedSorter(model, derived_seed(seed, 0)).observe(trial, cell.supervised)
    accuracy = [0.0, 0.0]
    for question, problem in zip(trial.questions, observed.problems_for(model), strict=True):
        log_odds = PREDICTORS[model](problem, np.uint64(seed), QUICK).log_odds
        accuracy[question.order - 1] = float(logistic(-log_odds if question.right else log_odds))
    return accuracy
