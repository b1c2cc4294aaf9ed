"""Makes a comparison on one mean per participant and cell, or says why it cannot be made."""

import math
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, replace
from typing import Any

import pandas as pd

from categorylab.reports import phrases
from categorylab.reports.sorting.accuracy import SCORES, questions_among
from categorylab.reports.sorting.comparisons import COMPARISONS, Comparison
from categorylab.reports.sorting.factors import NOUNS, in_order
from categorylab_models.statistics import paired_bayes_factor
from categorylab_models.statistics.repeated_measures import (
    AnovaEffect,
    PairedTest,
    UntestableError,
    paired_t_test,
    repeated_measures_anova,
)

ALPHA = 0.05
_COLUMNS = [
    *["test", "source", "participants", "difference", "low", "high", "t", "tails", "cohens_dz"],
    *["f", "df", "error_df", "p", "epsilon", "corrected_p", "partial_eta_squared", "log10_bf"],
    "left_out",
]


@dataclass(frozen=True)
class Finding:
    name: str
    source: str
    # By level, for one factor only.
    means: dict[Any, float] = field(default_factory=dict)
    # Those with every cell, to whom the means then belong. None if they are too few for a test.
    participants: int | None = None
    test: PairedTest | AnovaEffect | None = None
    log10_bf: float | None = None
    # Why there is no test.
    left_out: str | None = None

    @property
    def comparison(self) -> Comparison:
        return COMPARISONS[self.name]

    @property
    def significant(self) -> bool:
        if isinstance(self.test, AnovaEffect):
            return self.test.corrected_p < ALPHA
        return self.test is not None and self.test.p < ALPHA

    @property
    def conclusion(self) -> str:
        """Two analyses agree if this is the same."""
        if self.test is None:
            return "not testable"
        verdict = "significant" if self.significant else "not significant"
        if self.significant and isinstance(self.test, PairedTest):
            verdict += " and positive" if self.test.difference > 0 else " and negative"
        if self.log10_bf is not None:
            verdict += {
                "for": ", with evidence for a difference",
                "against": ", with evidence against a difference",
                "neither": ", with inconclusive evidence",
            }[phrases.direction(self.log10_bf)]
        return verdict


def compare(name: str, questions: pd.DataFrame, source: str) -> Finding:
    comparison = COMPARISONS[name]
    factors = list(comparison.factors)
    rows = questions_among(questions, comparison.among)
    if rows.empty:
        return Finding(name, source, left_out="there are no such trials")

    levels = [in_order(rows[factor].tolist()) for factor in factors]
    cells = rows.pivot_table(SCORES[source], index="participant", columns=factors)
    cells = cells.reindex(columns=pd.MultiIndex.from_product(levels) if factors[1:] else levels[0])
    finding = Finding(name, source, {} if factors[1:] else cells.mean().to_dict())
    for factor, found in zip(factors, levels, strict=True):
        if len(found) < 2:
            return replace(finding, left_out=f"{NOUNS[factor]} does not vary in the data")

    whole = cells.dropna()
    if len(whole) > 1:
        finding = Finding(name, source, {} if factors[1:] else whole.mean().to_dict(), len(whole))
    scores = whole.to_numpy(float).reshape(len(whole), *map(len, levels))
    test: PairedTest | AnovaEffect
    try:
        if scores.shape[1:] == (2,):
            test = paired_t_test(*scores.T, tails=2 if source == "model" else comparison.tails)
        else:
            test = repeated_measures_anova(scores, range(len(factors)))
    except UntestableError as reason:
        return replace(finding, left_out=str(reason))
    log10_bf = None
    if comparison.with_bayes_factor:
        log10_bf = paired_bayes_factor(scores[:, 0] - scores[:, 1])
    return replace(finding, test=test, log10_bf=log10_bf)


def findings_table(findings: Iterable[Finding]) -> pd.DataFrame:
    rows = [
        (asdict(finding.test) if finding.test else {})
        | {
            "test": finding.name,
            "source": finding.source,
            "log10_bf": math.nan if finding.log10_bf is None else finding.log10_bf,
            "left_out": finding.left_out,
        }
        for finding in findings
    ]
    return pd.DataFrame(rows).reindex(columns=_COLUMNS)
