"""How many right answers the model would give."""

from categorylab.reports.options import Progress
from categorylab.tasks.prospect import FAST_GUESSER, Prospect, by_guessing
from categorylab.tasks.sorting.design import SortingDesign
from categorylab.tasks.sorting.simulation import simulate

_DATA_SETS = 400


def prospects(design: SortingDesign, cell: str, progress: Progress) -> list[Prospect]:
    from scipy.stats import binom

    runs = max(2, _DATA_SETS // len(design.conditions()))
    accuracy = simulate(design, runs, 1, progress)["accuracy"].mean()
    questions = 2 * design.trial_count()
    # The mean is the model's. The spread, which matters only near the cap, is approximate.
    chances = binom.pmf(range(questions + 1), questions, accuracy).tolist()
    return [
        Prospect(cell, "Hierarchical model", chances),
        Prospect(cell, FAST_GUESSER, by_guessing(questions)),
    ]
