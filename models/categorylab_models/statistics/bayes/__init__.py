"""Default Bayes factors, as R's BayesFactor defines them."""

from categorylab_models.statistics.bayes.analysis import (
    BayesFactors,
    bayes_factor,
    bayes_factors,
)
from categorylab_models.statistics.bayes.comparisons import Comparison, named_comparisons
from categorylab_models.statistics.bayes.evidence import BayesFactor
from categorylab_models.statistics.bayes.paired import paired_bayes_factor
from categorylab_models.statistics.bayes.support import UnsupportedComparisonError

__all__ = [
    "BayesFactor",
    "BayesFactors",
    "Comparison",
    "UnsupportedComparisonError",
    "bayes_factor",
    "bayes_factors",
    "named_comparisons",
    "paired_bayes_factor",
]
