"""The results that depend on who is analysed, and how they differ between two samples."""

from dataclasses import dataclass

import pandas as pd

from categorylab.reports.classification.effects import Effect, name_effects
from categorylab.reports.classification.sample import Sample
from categorylab.reports.phrases import direction
from categorylab.tasks.classification.design import ClassificationDesign
from categorylab_models import fitting, statistics
from categorylab_models.learners import MODELS
from categorylab_models.statistics.bayes import BayesFactors


@dataclass(frozen=True)
class Conclusions:
    sample: Sample
    bayes: BayesFactors
    effects: dict[str, Effect]
    best_fit: pd.DataFrame

    @property
    def closest_models(self) -> list[str]:
        """The model that is closest to the most participants, with any that tie."""
        counts = self.best_fit["model"].value_counts()
        return [model for model in MODELS if counts.get(model) == counts.max()]


def conclude(
    design: ClassificationDesign, sample: Sample, curves: pd.DataFrame, seed: int
) -> Conclusions:
    bayes = statistics.bayes_factors(sample.blocks, seed=seed)
    best_fit = fitting.best_fit(sample.blocks, curves)
    best_fit["blocks"] = best_fit["participant"].map(sample.blocks["participant"].value_counts())
    return Conclusions(sample, bayes, name_effects(design, bayes), best_fit)


def compare_effects(complete: Conclusions, everyone: Conclusions) -> pd.DataFrame:
    """Each comparison that either sample supports, and whether its conclusion differs."""
    rows = []
    for name, effect in complete.effects.items():
        factors = effect.log10_bf, everyone.effects[name].log10_bf
        if factors != (None, None):
            # No Bayes factor is no evidence either way.
            first, second = (direction(factor or 0) for factor in factors)
            asked = effect.comparison
            keys = effect.claim, asked.subset, asked.numerator, asked.denominator
            rows.append((*keys, *factors, int(first != second)))
    values = ["log10_bf_complete", "log10_bf_with_incomplete"]
    columns = ["claim", "subset", "numerator", "denominator", *values, "changed"]
    return pd.DataFrame(rows, columns=columns).astype(dict.fromkeys(values, float))
