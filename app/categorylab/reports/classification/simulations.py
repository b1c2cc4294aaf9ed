"""What the models do in a design, whoever took part."""

from dataclasses import dataclass
from typing import Any

import pandas as pd

from categorylab.reports.options import AnalysisOptions
from categorylab.reports.progress import StageProgress
from categorylab.tasks.classification.design import ClassificationDesign
from categorylab_models import fitting, simulate_conditions

# Per model, over all conditions. The shares are shown as whole percentages, and this many gives
# them a standard error of at most half of one.
_LEARNERS_TO_CLASSIFY = 10_000


@dataclass(frozen=True)
class Simulations:
    curves: pd.DataFrame
    confusion: pd.DataFrame


def simulate_design(
    design: ClassificationDesign, options: AnalysisOptions, advance: StageProgress
) -> Simulations:
    conditions = design.conditions()
    shared: dict[str, Any] = {
        "seed": options.seed,
        "blocks": design.blocks,
        "trials_per_block": design.trials_per_block,
    }
    curves = simulate_conditions(conditions, runs=options.runs, progress=advance, **shared)
    runs = min(options.runs, -(-_LEARNERS_TO_CLASSIFY // len(conditions)))
    return Simulations(curves, fitting.rmse_confusion(conditions, curves, runs=runs, **shared))
