"""The model's accuracy in every cell of a design, with no participants."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from categorylab_models.arguments import Floats, Progress, checked_integer, checked_seed
from categorylab_models.distributed import run_tasks
from categorylab_models.hbm.cells import Cell, Shape, crossed, derived_seed
from categorylab_models.hbm.effort import QUICK
from categorylab_models.hbm.estimate import logistic
from categorylab_models.hbm.observed import ObservedTrial
from categorylab_models.hbm.rivals import checked_model
from categorylab_models.hbm.sorter import SimulatedSorter

MAX_DATA_SETS = 100_000
_RUNS_PER_TASK = 25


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
    tasks = [
        (model, cell, seed, range(first, min(first + _RUNS_PER_TASK, runs)))
        for model in names
        for cell in cells
        for first in range(0, runs, _RUNS_PER_TASK)
    ]
    accuracy = np.concatenate(run_tasks(_accuracies, tasks, progress))
    labels = [(model, *cell, order) for model in names for cell in cells for order in (1, 2)]
    by_run = pd.DataFrame(accuracy.reshape(-1, runs, 2).swapaxes(1, 2).reshape(-1, runs))
    table = pd.DataFrame(labels, columns=["model", *Cell._fields, "order"])
    return table.assign(accuracy=by_run.mean(axis=1), standard_error=by_run.sem(axis=1))


def _accuracies(task: tuple[str, Cell, int, range]) -> Floats:
    model, cell, seed, runs = task
    return np.array([_accuracy(model, cell, cell.seed_for(seed, run)) for run in runs])


def _accuracy(model: str, cell: Cell, seed: int) -> list[float]:
    """On one data set, first order first."""
    trial = cell.draw(seed)
    if cell.supervised or model == "own_sort":
        observed = SimulatedSorter(model, derived_seed(seed, 0)).observe(trial, cell.supervised)
    else:  # No other model looks at the sort.
        observed = ObservedTrial(trial.items, None, None, trial.questions)
    accuracy = [0.0, 0.0]
    for question, (made,) in zip(
        trial.questions, observed.predictions([model], seed, QUICK), strict=True
    ):
        log_odds = -made.log_odds if question.right else made.log_odds
        accuracy[question.order - 1] = float(logistic(log_odds))
    return accuracy
