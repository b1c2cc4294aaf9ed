"""The priors on α, λ and μ, as weights on quadrature nodes. Exact and sampled answers share them.

Each rule is the trapezoid rule in a variable whose nodes crowd where a posterior can be narrow and
thin out along the tails, where the likelihood is flat.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from categorylab_models.arguments import Floats, checked_integer, checked_number
from categorylab_models.randomness import random_bits
from categorylab_models.stimuli.sorting import MAX_ITEMS, VALUES

Integers = NDArray[np.int64]
# Numba compiles a step again for each type of argument, so callers cast to this one.
Index = int | np.int64

# Past these limits the tables below would overflow.
MAX_VALUES = 32
FIXED_RANGE = (0.01, 100.0)

ALPHA_NODES = 32
_HYPER_NODES = 24
# Up to every item, a new probe and an option.
COUNTS = MAX_ITEMS + 3


class Priors(NamedTuple):
    """Kernels read these tables, which are laid out so that their inner loops run along rows."""

    values: int
    alphas: Floats
    lambdas: Floats
    lambda_weights: Floats
    mus: Floats
    mu_weights: Floats
    alpha_weights: Floats  # [α, λ]: each column sums to 1
    alpha_powers: Floats  # [n, α]: αⁿ
    over_alpha_rising: Floats  # [n, α]: 1 over α (α + 1) … (α + n − 1)
    mu_rising: Floats  # [n, μ]: μ (μ + 1) … (μ + n − 1)
    total_rising: Floats  # [n, μ]: the same for values × μ
    # [n, k]: when n of a group's items show a value and k drew it fresh, the chance that a given
    # one drew it fresh and that nobody copied it.
    uncopied_chances: Floats
    # Random bits, whose sums are keys for looking up what was worked out before.
    growth_keys: NDArray[np.uint64]  # [n]: added when a count goes from n to n + 1
    lambda_keys: NDArray[np.uint64]


@lru_cache(maxsize=16)
def priors_for(
    values: int = VALUES, fixed_lambda: float | None = None, fixed_mu: float | None = None
) -> Priors:
    values = checked_integer("values", values, 2, MAX_VALUES)
    lambdas, lambda_weights = _unit_exponential("fixed_lambda", fixed_lambda)
    mus, mu_weights = _unit_exponential("fixed_mu", fixed_mu)
    steps = np.linspace(-1.35, 1.25, ALPHA_NODES)
    alphas = np.exp(5 * np.sinh(steps))
    alpha_weights = alphas * np.cosh(steps) * np.exp(-np.outer(lambdas, alphas))
    return Priors(
        values=values,
        alphas=alphas,
        lambdas=lambdas,
        lambda_weights=lambda_weights,
        mus=mus,
        mu_weights=mu_weights,
        alpha_weights=np.ascontiguousarray(alpha_weights.T / alpha_weights.sum(axis=1)),
        alpha_powers=alphas ** np.arange(COUNTS)[:, np.newaxis],
        over_alpha_rising=1 / _rising_factorials(alphas),
        mu_rising=_rising_factorials(mus),
        total_rising=_rising_factorials(values * mus),
        uncopied_chances=_uncopied_chances(),
        growth_keys=random_bits(np.uint64(0), np.arange(COUNTS)),
        lambda_keys=random_bits(lambdas.view(np.uint64), np.zeros(1, np.int64)),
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
    factors = bases + np.arange(COUNTS - 1)[:, np.newaxis]
    return np.vstack([np.ones_like(bases), factors.cumprod(axis=0)])


def _uncopied_chances() -> Floats:
    """From the Stirling numbers of the first kind, which count the ways of copying."""
    ways, chances = np.eye(1, COUNTS)[0], np.zeros((COUNTS, COUNTS))
    for count in range(1, COUNTS):
        uncopied = np.roll(ways, 1)
        ways = uncopied + (count - 1) * ways
        np.divide(uncopied, ways, out=chances[count], where=ways > 0)
    return chances
