"""The numbers behind the report."""

from dataclasses import dataclass

import pandas as pd

from categorylab.datasets.dataset import Dataset
from categorylab.reports.classification.conclusions import Conclusions, conclude
from categorylab.reports.classification.sample import CELL, Sample
from categorylab.reports.classification.simulations import simulate_design
from categorylab.reports.classification.trial_results import (
    TrialResults,
    compute_trial_results,
    trial_stage_costs,
    why_no_trial_fits,
)
from categorylab.reports.kinds import WORDING, Wording
from categorylab.reports.options import AnalysisOptions
from categorylab.reports.progress import Stages
from categorylab.tasks.classification.design import ClassificationDesign
from categorylab_models import fitting, statistics
from categorylab_models.learners import MODELS

_SIMULATING = "Simulating the models"
_TESTING = "Computing Bayes factors"


@dataclass(frozen=True)
class Results:
    design: ClassificationDesign
    main: Conclusions
    # With the opposite choice about incomplete participants, if that makes a difference.
    other: Conclusions | None
    learning_curves: pd.DataFrame
    model_curves: pd.DataFrame
    model_fit: pd.DataFrame
    # A row for every cell of the design, a column for every model.
    best_fit_counts: pd.DataFrame
    confusion: pd.DataFrame
    # Exactly one of these two is None.
    by_trial: TrialResults | None
    why_no_trial_fits: str | None

    @property
    def sample(self) -> Sample:
        return self.main.sample

    @property
    def wording(self) -> Wording:
        return WORDING[self.sample.kind]

    @property
    def without_and_with_incomplete(self) -> tuple[Conclusions, Conclusions] | None:
        if self.other is None:
            return None
        is_larger = self.other.sample.size > self.sample.size
        return (self.main, self.other) if is_larger else (self.other, self.main)


def stage_costs(
    dataset: Dataset, sample: Sample, other: Sample | None, options: AnalysisOptions
) -> dict[str, float]:
    """Roughly the seconds that each stage of `compute_results` takes, in order."""
    costs = {_SIMULATING: 0.3 + 1e-5 * options.runs * len(sample.counts), _TESTING: 0.5}
    if why_no_trial_fits(dataset.responses):
        return costs
    return costs | trial_stage_costs(sample, other)


def compute_results(
    design: ClassificationDesign,
    dataset: Dataset,
    sample: Sample,
    other: Sample | None,
    options: AnalysisOptions,
    stages: Stages,
) -> Results:
    simulations = simulate_design(design, options, stages.begin(_SIMULATING))
    curves = simulations.curves

    advance = stages.begin(_TESTING)
    main = conclude(design, sample, curves, options.seed)
    advance(0.5)
    repeated = conclude(design, other, curves, options.seed) if other else None

    by_trial = None
    if not (obstacle := why_no_trial_fits(dataset.responses)):
        by_trial = compute_trial_results(design, dataset.responses, sample, other, options, stages)

    counts = main.best_fit.groupby([*CELL, "model"]).size().unstack(fill_value=0)
    cells = pd.MultiIndex.from_frame(sample.counts[CELL])
    return Results(
        design=design,
        main=main,
        other=repeated,
        learning_curves=sample.counts[CELL].merge(statistics.learning_curves(sample.blocks, CELL)),
        model_curves=curves,
        model_fit=fitting.model_fit(sample.blocks, curves),
        best_fit_counts=counts.reindex(index=cells, columns=list(MODELS), fill_value=0),
        confusion=simulations.confusion,
        by_trial=by_trial,
        why_no_trial_fits=obstacle,
    )
