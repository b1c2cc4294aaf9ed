"""The paper's model comparisons, from a data frame of block accuracies."""

from __future__ import annotations

from dataclasses import dataclass

import pandas as pd

from categorylab_models.arguments import checked_seed
from categorylab_models.statistics.bayes.comparisons import (
    Comparison,
    find_comparison,
    named_comparisons,
    terms_of,
)
from categorylab_models.statistics.bayes.estimates import estimate_term
from categorylab_models.statistics.bayes.evidence import BayesFactor, Evidence
from categorylab_models.statistics.bayes.reading import read_sample
from categorylab_models.statistics.bayes.sample import Sample
from categorylab_models.statistics.bayes.support import (
    UnsupportedComparisonError,
    design_obstacle,
    variance_obstacle,
)
from categorylab_models.tables import Tables

_NAMES = dict.fromkeys(["subset", "numerator", "denominator"], "str")
_TABLE = _NAMES | dict.fromkeys(BayesFactor._fields, "float64")
_LEFT_OUT = _NAMES | {"reason": "str"}
_ESTIMATES = dict.fromkeys(["subset", "term", "contrast"], "str")
_ESTIMATES |= dict.fromkeys(["estimate", "low", "high"], "float64")

# As in the paper, a term is estimated in the simplest model that has it.
_SIMPLEST_DENOMINATORS = ("participant", "block")


@dataclass(frozen=True)
class BayesFactors(Tables):
    """Each comparison is in either `table` or `left_out`."""

    # subset, numerator, denominator, log10_bf, error
    table: pd.DataFrame
    # subset, numerator, denominator, reason
    left_out: pd.DataFrame
    # subset, term, contrast, estimate, low, high
    estimates: pd.DataFrame


def bayes_factors(blocks: pd.DataFrame, *, seed: int) -> BayesFactors:
    """Every comparison that the data support, with posterior slopes and differences.

    `blocks` has participant, structure, dimensions, block, accuracy and, optionally, timer.
    """
    seed = int(checked_seed(seed))
    everyone = read_sample(blocks)
    subsets = {name: Evidence(everyone.within(name), seed) for name in (None, *everyone.structures)}
    table, left_out, estimates = [], [], []
    for comparison in named_comparisons(everyone.structures).values():
        evidence = subsets[comparison.structure]
        names = comparison.subset, comparison.numerator, comparison.denominator
        if reason := _obstacle(evidence.sample, comparison):
            left_out.append((*names, reason))
            continue
        table.append((*names, *evidence.bayes_factor(comparison)))
        if comparison.denominator in _SIMPLEST_DENOMINATORS:
            (term,) = terms_of(comparison.numerator)[0]
            rows = estimate_term(evidence, comparison.numerator, term)
            estimates += [(comparison.subset, term, *row) for row in rows]
    return BayesFactors(
        pd.DataFrame(table, columns=list(_TABLE)).astype(_TABLE),
        pd.DataFrame(left_out, columns=list(_LEFT_OUT)).astype(_LEFT_OUT),
        pd.DataFrame(estimates, columns=list(_ESTIMATES)).astype(_ESTIMATES),
    )


def bayes_factor(blocks: pd.DataFrame, comparison: str, *, seed: int) -> BayesFactor:
    """One row of `bayes_factors`, by its name in `named_comparisons`.

    Raises `UnsupportedComparisonError` where that row would be left out.
    """
    seed = int(checked_seed(seed))
    everyone = read_sample(blocks)
    chosen = find_comparison(comparison, everyone.structures)
    sample = everyone.within(chosen.structure)
    if reason := _obstacle(sample, chosen):
        raise UnsupportedComparisonError(reason)
    return Evidence(sample, seed).bayes_factor(chosen)


def _obstacle(sample: Sample, comparison: Comparison) -> str | None:
    return design_obstacle(sample, comparison) or variance_obstacle(sample, comparison)
