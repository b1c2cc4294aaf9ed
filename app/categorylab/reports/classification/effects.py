"""Bayes factors and estimates, named by the question that each answers."""

from dataclasses import dataclass
from typing import NamedTuple

import pandas as pd

from categorylab.tasks.classification.design import ClassificationDesign
from categorylab_models.statistics.bayes import BayesFactors, Comparison, named_comparisons

# Each completes "evidence for".
_CLAIMS = {
    "block": "a change in accuracy over blocks",
    "structure": "an effect of category structure",
    "learning-rate": "a difference in learning rate between structures",
    "dimensions": "an effect of the number of features",
    "dimensions-given-structure": "an effect of the number of features, allowing for structure",
    "dimensions-or-structure": "the number of features being a better predictor than structure",
    "interaction": "an interaction between structure and the number of features",
    "dimensions-and-interaction": "the number of features and its interaction adding to structure",
    "timer": "an effect of the timer",
    "timer-given-conditions": "an effect of the timer, allowing for the conditions",
}
_KEYS = ["subset", "numerator", "denominator"]


class Estimate(NamedTuple):
    value: float
    low: float
    high: float
    # For a difference, the levels that it is taken between, so that it is never negative.
    higher: str = ""
    lower: str = ""


@dataclass(frozen=True)
class Effect:
    claim: str
    comparison: Comparison
    # Both None where the comparison was left out, and `reason` then says why.
    log10_bf: float | None
    error: float | None
    reason: str | None
    # The slope, or every difference between two levels.
    estimates: list[Estimate]

    @property
    def tested(self) -> bool:
        return self.log10_bf is not None


def name_effects(design: ClassificationDesign, found: BayesFactors) -> dict[str, Effect]:
    """Every comparison of the design, by its name in `named_comparisons`."""
    tested = found.table.set_index(_KEYS).to_dict("index")
    reasons = found.left_out.set_index(_KEYS)["reason"].to_dict()
    effects = {}
    for name, comparison in named_comparisons(each.name for each in design.structures).items():
        key = comparison.subset, comparison.numerator, comparison.denominator
        row = tested.get(key, {})
        effects[name] = Effect(
            claim=_CLAIMS.get(name) or f"{_CLAIMS['dimensions']} in “{comparison.structure}”",
            comparison=comparison,
            log10_bf=row.get("log10_bf"),
            error=row.get("error"),
            reason=None if row else reasons.get(key, "there are no data"),
            estimates=_estimates(
                found.estimates, comparison.subset, "dimensions" if comparison.structure else name
            ),
        )
    return effects


def _estimates(estimates: pd.DataFrame, subset: str, term: str) -> list[Estimate]:
    rows = estimates[(estimates["subset"] == subset) & (estimates["term"] == term)]
    return [_estimate(*row) for row in rows[["contrast", "estimate", "low", "high"]].to_numpy()]


def _estimate(contrast: str, value: float, low: float, high: float) -> Estimate:
    first, _, second = contrast.partition(" minus ")
    if not second:
        return Estimate(value, low, high)
    if value < 0:
        return Estimate(-value, -high, -low, second, first)
    return Estimate(value, low, high, first, second)
