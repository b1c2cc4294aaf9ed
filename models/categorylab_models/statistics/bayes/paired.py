"""The JZS t test for paired data."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import logsumexp

from categorylab_models.statistics.bayes.density import log_prior

_SCALE = np.sqrt(2) / 2
# The integrand is smooth and vanishes at both ends for any effect size that gets past the checks,
# so a plain sum over this grid is good to ten digits.
_SPACING = 0.1
_LOG_G = np.arange(-10, 80, _SPACING)
_ROUNDING = 1e-12


def paired_bayes_factor(differences: ArrayLike) -> float:
    """Log10 of the Bayes factor for a mean difference against none, with a Cauchy(√2/2) prior."""
    values = np.asarray(differences)
    if values.ndim != 1 or values.dtype.kind not in "iuf" or not np.isfinite(values).all():
        raise ValueError("differences must be a list of finite numbers")
    count = values.size
    if count < 2:
        raise ValueError("a paired test needs at least two differences")
    values = values.astype(np.float64)
    if np.ptp(values) <= _ROUNDING * np.abs(values).max():
        raise ValueError("the differences do not vary")

    explained = values.mean() ** 2 / values.var()
    inflation = 1 + count * np.exp(_LOG_G)
    log_ratio = count * (np.log1p(explained) - np.log1p(explained / inflation)) - np.log(inflation)
    return float(logsumexp(log_ratio / 2 + log_prior(_LOG_G, _SCALE), b=_SPACING) / np.log(10))
