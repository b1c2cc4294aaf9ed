"""The hierarchical Bayesian model's predictions for a design, with no participants."""

import pandas as pd

from categorylab.errors import InputError
from categorylab.tasks.sorting.design import SortingDesign
from categorylab_models import hbm
from categorylab_models.hbm.simulation import MAX_DATA_SETS


def simulate(design: SortingDesign, runs: int, seed: int) -> pd.DataFrame:
    """The mean chance of a right answer over `runs` data sets, by condition and order."""
    if not 1 <= runs <= MAX_DATA_SETS:
        raise InputError(
            f"A sorting design takes 1 to {MAX_DATA_SETS:,} runs (data sets a condition), "
            f"not {runs:,}."
        )
    table = hbm.simulate_design(
        [(shape.categories, shape.items_per_category) for shape in design.shapes],
        design.coherence,
        [level == "supervised" for level in design.supervision],
        runs=runs,
        seed=seed,
    )
    # As in the export, so that the two can be joined.
    return table.astype({"supervised": int})
