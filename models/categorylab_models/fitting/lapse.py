"""The lapse rate: how often a response is a fair coin, whatever the model says."""

from dataclasses import dataclass
from math import isfinite

import numpy as np
from numpy.typing import NDArray
from scipy.special import roots_jacobi

# The two parameters of a Beta distribution.
LapsePrior = tuple[float, float]

DEFAULT_LAPSE_PRIOR: LapsePrior = (1.0, 2.0)


@dataclass(frozen=True)
class LapseQuadrature:
    """The prior mean of f(lapse) is `weights @ f(rates)`."""

    rates: NDArray[np.float64]
    weights: NDArray[np.float64]


def lapse_quadrature(prior: LapsePrior = DEFAULT_LAPSE_PRIOR, nodes: int = 64) -> LapseQuadrature:
    """Gauss–Jacobi nodes for a Beta prior.

    The likelihood of n responses is a polynomial of degree n in the lapse rate, so the rule is
    exact up to 2 × nodes − 1 responses. No node is 0, so no response is impossible.
    """
    if len(prior) != 2 or not all(isfinite(shape) and shape > 0 for shape in prior):
        raise ValueError(f"the lapse prior must be two positive numbers, not {prior!r}")
    points, weights = roots_jacobi(nodes, prior[1] - 1, prior[0] - 1)
    return LapseQuadrature(rates=(points + 1) / 2, weights=weights / weights.sum())
