"""A model's answer to one question."""

from dataclasses import dataclass

import numpy as np

from categorylab_models.hbm.priors import Floats


@dataclass(frozen=True)
class Estimate:
    """`log_odds_same` holds, for each option, the log odds that it shares the probe's category.

    `error` is the largest Monte Carlo standard error among the `probabilities`.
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
    return np.asarray(np.exp(-np.logaddexp(0, -log_odds)))


def normalised_exp(logs: Floats) -> Floats:
    weights = np.exp(logs - logs.max())
    return np.asarray(weights / weights.sum())
