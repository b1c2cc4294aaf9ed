"""The priors on α, λ and μ, as weights on quadrature nodes. Exact and sampled answers share them.

Each rule is the trapezoid rule in a variable whose nodes crowd where a posterior can be narrow and
thin out along the tails, where the likelihood is flat.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from categorylab_models.arguments import checked_integer, checked_number
from categorylab_models.stimuli.sorting import MAX_ITEMS, VALUES

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]

# Past these limits the tables below would overflow.
MAX_VALUES = 32
FIXED_RANGE = (0.01, 100.0)

_ALPHA_NODES = 32  # A multiple of 4, for `dot`.
_HYPER_NODES = 24
# Up to every item, a new probe and an option.
_COUNTS = MAX_ITEMS + 3


class Priors(NamedTuple):
    """Kernels read these tables, which are laid out so that their inner loops run along rows."""

    values: int
    alphas: Floats
    lambdas: Floats
    lambda_weights: Floats
    mus: Floats
    mu_weights: Floats
    alpha_weights: Floats  # [λ, α]: each row sums to 1
    alpha_powers: Floats  # [n, α]: αⁿ
    alpha_reciprocals: Floats  # [n, α]: 1 / (n + α)
    alpha_rising: Floats  # [n, α]: α (α + 1) … (α + n − 1)
    mu_rising: Floats  # [n, μ]: the same for μ
    total_rising: Floats  # [n, μ]: the same for values × μ


@lru_cache(maxsize=16)
def priors_for(
    values: int = VALUES, fixed_lambda: float | None = None, fixed_mu: float | None = None
) -> Priors:
    values = checked_integer("values", values, 2, MAX_VALUES)
    lambdas, lambda_weights = _unit_exponential("fixed_lambda", fixed_lambda)
    mus, mu_weights = _unit_exponential("fixed_mu", fixed_mu)
    steps = np.linspace(-1.35, 1.25, _ALPHA_NODES)
    alphas = np.exp(5 * np.sinh(steps))
    alpha_weights = alphas * np.cosh(steps) * np.exp(-np.outer(lambdas, alphas))
    return Priors(
        values=values,
        alphas=alphas,
        lambdas=lambdas,
        lambda_weights=lambda_weights,
        mus=mus,
        mu_weights=mu_weights,
        alpha_weights=alpha_weights / alpha_weights.sum(axis=1, keepdims=True),
        alpha_powers=alphas ** np.arange(_COUNTS)[:, np.newaxis],
        alpha_reciprocals=1 / (alphas + np.arange(_COUNTS)[:, np.newaxis]),
        alpha_rising=_rising_factorials(alphas),
        mu_rising=_rising_factorials(mus),
        total_rising=_rising_factorials(values * mus),
    )


def _unit_exponential(name: str, fixed: float | None) -> tuple[Floats, Floats]:
    if fixed is not None:
        return np.array([checked_number(name, fixed, *FIXED_RANGE)]), np.ones(1)
    steps = np.linspace(-4.2, 3.2, _HYPER_NODES)
    stretch = np.exp(-steps - 2.5)
    nodes = np.exp(steps - stretch)
    weights = nodes * (1 + stretch) * np.exp(-nodes)
    return nodes, weights / weights.sum()


def _rising_factorials(bases: Floats) -> Floats:
    factors = bases + np.arange(_COUNTS - 1)[:, np.newaxis]
    return np.vstack([np.ones_like(bases), factors.cumprod(axis=0)])
