"""Default Bayes factors, as R's BayesFactor defines them."""

from typing import TYPE_CHECKING

from categorylab_models.lazy_exports import lazy_getattr
from categorylab_models.statistics.bayes.comparisons import Comparison, named_comparisons

if TYPE_CHECKING:
    from categorylab_models.statistics.bayes.analysis import (
        BayesFactors,
        bayes_factor,
        bayes_factors,
    )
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

# Web workers list the comparisons, and must stay free of SciPy and pandas.
__getattr__ = lazy_getattr(
    __name__,
    {
        "BayesFactor": "evidence",
        "BayesFactors": "analysis",
        "UnsupportedComparisonError": "support",
        "bayes_factor": "analysis",
        "bayes_factors": "analysis",
        "paired_bayes_factor": "paired",
    },
)
