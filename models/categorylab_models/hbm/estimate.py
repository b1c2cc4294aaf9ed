"""A model's answer to one question."""

from dataclasses import dataclass

import numpy as np

from categorylab_models.arguments import Floats


@dataclass(frozen=True)
class Estimate:
    """`log_odds_same[subset, option]` are the log odds that it shares the probe's category.

    `error` is the largest Monte Carlo standard error among the `probabilities`, and `r_hat` is the
    largest too.
    """

    log_odds_same: Floats
    error: float = 0.0
    r_hat: float = 1.0
    converged: bool = True

    @property
    def p_same(self) -> Floats:
        return logistic(self.log_odds_same)

    @property
    def probabilities(self) -> Floats:
        return normalised_exp(self.log_odds_same)


def logistic(log_odds: Floats | float) -> Floats:
    # Far beyond ±700 the answer is as good as 0 or 1, and `exp` would overflow.
    return np.asarray(1 / (1 + np.exp(-np.clip(log_odds, -700, 700))))


def normalised_exp(logs: Floats) -> Floats:
    """Along the last axis."""
    weights = np.exp(logs - logs.max(axis=-1, keepdims=True))
    return np.asarray(weights / weights.sum(axis=-1, keepdims=True))
