"""What the models make of a design, with no participants."""

from math import ceil

import pandas as pd

from categorylab.errors import InputError
from categorylab.reports.options import Progress
from categorylab.reports.planning_options import RecoveryOptions
from categorylab.tasks.sorting.design import SortingDesign
from categorylab_models import hbm
from categorylab_models.hbm.recovery import MAX_PARTICIPANTS
from categorylab_models.hbm.simulation import MAX_DATA_SETS

_RECOVERY_PARTICIPANTS = 120


def _levels(design: SortingDesign) -> tuple[list[tuple[int, int]], list[float], list[bool]]:
    return (
        [(shape.categories, shape.items_per_category) for shape in design.shapes],
        design.coherence,
        [level == "supervised" for level in design.supervision],
    )


def simulate(design: SortingDesign, runs: int, seed: int, progress: Progress) -> pd.DataFrame:
    """The mean chance of a right answer over `runs` data sets, by condition and order."""
    if not 1 <= runs <= MAX_DATA_SETS:
        raise InputError(
            f"A sorting design takes 1 to {MAX_DATA_SETS:,} runs (data sets a condition), "
            f"not {runs:,}."
        )
    table = hbm.simulate_design(
        *_levels(design), runs=runs, seed=seed, progress=lambda share: progress(share, "Simulating")
    )
    # As in the export, so that the two can be joined.
    return table.astype({"supervised": int})


def confusion(design: SortingDesign, options: RecoveryOptions, progress: Progress) -> pd.DataFrame:
    models = len(hbm.SORTING_MODELS)
    each = ceil((options.participants or _RECOVERY_PARTICIPANTS) / models)
    if each > MAX_PARTICIPANTS:
        raise InputError(
            f"A sorting design takes at most {MAX_PARTICIPANTS * models:,} participants."
        )
    table = hbm.recover(
        *_levels(design),
        participants=each,
        lapse=options.lapse,
        seed=options.seed,
        trials=design.trial_count(),
        progress=lambda share: progress(share, "Fitting simulated participants"),
    )
    table.insert(0, "method", "likelihood")
    return table
