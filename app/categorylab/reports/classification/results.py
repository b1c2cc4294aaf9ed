"""The numbers behind the report."""

from dataclasses import dataclass

import pandas as pd

from categorylab.reports.classification.sample import CELL, Sample
from categorylab.reports.kinds import WORDING, Wording
from categorylab.reports.options import AnalysisOptions, Progress
from categorylab.tasks.classification.design import ClassificationDesign
from categorylab_models import fitting, simulate_conditions, statistics
from categorylab_models.learners import MODELS


@dataclass(frozen=True)
class Results:
    design: ClassificationDesign
    sample: Sample
    learning_curves: pd.DataFrame
    model_curves: pd.DataFrame
    model_fit: pd.DataFrame
    best_fit: pd.DataFrame
    # A row for every cell of the design, a column for every model.
    best_fit_counts: pd.DataFrame
    confusion: pd.DataFrame

    @property
    def wording(self) -> Wording:
        return WORDING[self.sample.kind]

    def tables(self) -> dict[str, pd.DataFrame]:
        counts = pd.Series(self.best_fit_counts.stack(), name="participants").reset_index()
        analysed = counts.groupby(CELL)["participants"].transform("sum")
        observed = {
            "learning-curves.csv": self.learning_curves,
            "model-fit.csv": self.model_fit,
            "best-fit.csv": self.best_fit,
            "best-fit-counts.csv": counts.assign(share=counts["participants"] / analysed),
            "participant-counts.csv": self.sample.counts,
        }
        return {name: table.assign(kind=self.sample.kind) for name, table in observed.items()} | {
            "model-curves.csv": self.model_curves,
            "confusion.csv": self.confusion,
        }


def compute_results(
    design: ClassificationDesign, sample: Sample, options: AnalysisOptions, progress: Progress
) -> Results:
    conditions = design.conditions()
    simulation = {
        "runs": options.runs,
        "seed": options.seed,
        "blocks": design.blocks,
        "trials_per_block": design.trials_per_block,
    }
    progress(0.05, "Simulating the models")
    curves = simulate_conditions(conditions, **simulation)
    progress(0.25, "Checking how well the design tells the models apart")
    confusion = fitting.rmse_confusion(conditions, curves, **simulation)

    progress(0.45, "Fitting the models")
    best_fit = fitting.best_fit(sample.blocks, curves)
    best_fit["blocks"] = best_fit["participant"].map(sample.blocks["participant"].value_counts())
    cells = pd.MultiIndex.from_frame(sample.counts[CELL])
    counts = best_fit.groupby([*CELL, "model"]).size().unstack(fill_value=0)
    return Results(
        design=design,
        sample=sample,
        learning_curves=sample.counts[CELL].merge(statistics.learning_curves(sample.blocks, CELL)),
        model_curves=curves,
        model_fit=fitting.model_fit(sample.blocks, curves),
        best_fit=best_fit,
        best_fit_counts=counts.reindex(index=cells, columns=list(MODELS), fill_value=0),
        confusion=confusion,
    )
