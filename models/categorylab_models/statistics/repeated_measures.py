"""Paired t tests and repeated-measures ANOVA, on one score per participant and cell."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from functools import reduce
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.linalg import helmert
from scipy.special import fdtrc, stdtr, stdtrit

# Equal differences of proportions vary by rounding alone, which would give a t of 1e16.
_ROUNDING = 1e-12


class UntestableError(ValueError):
    """The scores are valid but cannot support the test. The message says why."""


@dataclass(frozen=True)
class PairedTest:
    """`low` and `high` bound the two-sided 95% interval of the difference, whatever the tails."""

    participants: int
    difference: float
    low: float
    high: float
    t: float
    df: int
    tails: Literal[1, 2]
    p: float
    cohens_dz: float


@dataclass(frozen=True)
class AnovaEffect:
    """`corrected_p` has both df multiplied by Greenhouse and Geisser's `epsilon`."""

    participants: int
    f: float
    df: int
    error_df: int
    p: float
    epsilon: float
    corrected_p: float
    partial_eta_squared: float


def paired_t_test(first: ArrayLike, second: ArrayLike, *, tails: Literal[1, 2] = 2) -> PairedTest:
    """Test first − second. With one tail, the alternative is that `first` is the greater."""
    if tails not in (1, 2):
        raise ValueError("tails must be 1 or 2")
    if np.ndim(first) != 1 or np.shape(first) != np.shape(second):
        raise ValueError("first and second must be lists of the same length")
    scores = _checked(np.column_stack([first, second]))
    differences = scores[:, 0] - scores[:, 1]
    count, mean, spread = len(scores), float(differences.mean()), float(differences.std(ddof=1))
    _require_variation(spread, scores)

    error = spread / math.sqrt(count)
    t, df = mean / error, count - 1
    margin = error * float(stdtrit(df, 0.975))
    return PairedTest(
        participants=count,
        difference=mean,
        low=mean - margin,
        high=mean + margin,
        t=t,
        df=df,
        tails=tails,
        p=float(stdtr(df, -t) if tails == 1 else 2 * stdtr(df, -abs(t))),
        cohens_dz=mean / spread,
    )


def repeated_measures_anova(scores: ArrayLike, factors: Collection[int] = (0,)) -> AnovaEffect:
    """One effect of a fully crossed design, against its own interaction with participants.

    `scores` has an axis for participants and then one for each factor. `factors` counts those from
    0: name one for its main effect, or several for their interaction.
    """
    values = _checked(scores)
    count, *levels = values.shape
    if not factors or not set(factors) <= set(range(len(levels))):
        raise ValueError(f"factors must name at least one of the {len(levels)} in the scores")
    if any(levels[factor] < 2 for factor in factors):
        raise UntestableError("a factor has only one level")

    # Orthonormal contrasts on the effect's factors, and the mean over all the others.
    weights = [
        helmert(size) if factor in factors else np.full((1, size), size**-0.5)
        for factor, size in enumerate(levels)
    ]
    contrasts = values.reshape(count, -1) @ reduce(np.kron, weights).T
    means = contrasts.mean(axis=0)
    scatter = (contrasts - means).T @ (contrasts - means)
    effect, error = count * float(means @ means), float(np.trace(scatter))
    df, error_df = len(means), len(means) * (count - 1)
    _require_variation(math.sqrt(error / error_df), values)

    f = (effect / df) / (error / error_df)
    epsilon = error**2 / (df * float(np.sum(scatter**2)))
    return AnovaEffect(
        participants=count,
        f=f,
        df=df,
        error_df=error_df,
        p=float(fdtrc(df, error_df, f)),
        epsilon=epsilon,
        corrected_p=float(fdtrc(epsilon * df, epsilon * error_df, f)),
        partial_eta_squared=effect / (effect + error),
    )


def _checked(scores: ArrayLike) -> NDArray[np.float64]:
    values = np.asarray(scores, dtype=np.float64)
    if values.ndim < 2 or not np.isfinite(values).all():
        raise ValueError("every participant needs a finite score in every cell")
    if len(values) < 2:
        raise UntestableError("fewer than two participants have data in every cell")
    return values


def _require_variation(spread: float, scores: NDArray[np.float64]) -> None:
    if spread <= _ROUNDING * np.abs(scores).max():
        raise UntestableError("the differences are the same for every participant")
