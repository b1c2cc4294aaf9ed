"""How well one model's log odds account for one person's answers."""

from functools import lru_cache
from math import nan
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from categorylab_models.arguments import Floats
from categorylab_models.compilation import compiled
from categorylab_models.fitting.lapse import DEFAULT_LAPSE_PRIOR, LapsePrior, lapse_quadrature
from categorylab_models.hbm.estimate import logistic, normalised_exp
from categorylab_models.hbm.response import with_lapses

_LOG_SENSITIVITIES = np.linspace(-6, 6, 121)
_SENSITIVITIES = np.exp(_LOG_SENSITIVITIES)
_SENSITIVITY_WEIGHTS = normalised_exp(-(_LOG_SENSITIVITIES**2) / 2)
# A product whose logarithm is above this does not underflow.
_LEAST_LOG = -700


class Fit(NamedTuple):
    log_evidence: float
    lapse: float
    sensitivity: float
    error: float


class _Grid(NamedTuple):
    lapses: Floats
    log_weights: Floats  # [lapse, sensitivity]
    answers_per_product: int


def fit_answers(log_odds_of_choices: Floats, errors: Floats, lapse_prior: LapsePrior) -> Fit:
    """`errors` are those of the log odds."""
    grid = _grid(tuple(lapse_prior), log_odds_of_choices.size)
    chances = logistic(np.outer(log_odds_of_choices, _SENSITIVITIES))
    log_evidence, posterior = _posterior(chances, grid)
    if not log_odds_of_choices.any():
        return Fit(log_evidence, nan, nan, 0.0)
    lapse, sensitivity = posterior.sum(axis=1) @ grid.lapses, posterior.sum(axis=0) @ _SENSITIVITIES
    error = _evidence_error(chances[errors > 0], errors[errors > 0], grid.lapses, posterior)
    return Fit(log_evidence, float(lapse), float(sensitivity), error)


def log_evidences(
    log_odds: Floats, choices: NDArray[np.integer], lapse_prior: LapsePrior = DEFAULT_LAPSE_PRIOR
) -> Floats:
    """For each model, from its log odds of option 0, shaped [model, answer]."""
    grid = _grid(tuple(lapse_prior), choices.size)
    scaled = np.where(choices, -log_odds, log_odds)[..., np.newaxis] * _SENSITIVITIES
    return np.array([_posterior(chances, grid)[0] for chances in logistic(scaled)])


@lru_cache(maxsize=32)
def _grid(lapse_prior: LapsePrior, answers: int) -> _Grid:
    lapses = lapse_quadrature(lapse_prior, nodes=answers // 2 + 2)
    log_weights = np.log(np.outer(lapses.weights, _SENSITIVITY_WEIGHTS))
    return _Grid(lapses.rates, log_weights, int(_LEAST_LOG / np.log(lapses.rates.min() / 2)))


def _posterior(chances: Floats, grid: _Grid) -> tuple[float, Floats]:
    """The log evidence and the posterior, from chances without lapses: [answer, sensitivity]."""
    logs, chances = grid.log_weights.copy(), np.ascontiguousarray(chances)
    for first in range(0, len(chances), grid.answers_per_product):
        product = np.ones_like(logs)
        arguments = (chances[first : first + grid.answers_per_product], grid.lapses, product)
        compiled("hbm_responses", _multiply_chances, arguments)(*arguments)
        logs += np.log(product)
    weights = np.exp(logs - logs.max())
    return float(logs.max() + np.log(weights.sum())), weights / weights.sum()


def _multiply_chances(chances: Floats, lapses: Floats, product: Floats) -> None:
    for node in range(lapses.size):
        lapse, row = lapses[node], product[node]
        for answer in range(len(chances)):
            for sensitivity in range(row.size):
                row[sensitivity] *= with_lapses(chances[answer, sensitivity], lapse)


def _evidence_error(chances: Floats, errors: Floats, lapses: Floats, posterior: Floats) -> float:
    """By the delta method: the log evidence moves as the posterior mean log likelihood does."""
    slopes = _SENSITIVITIES * chances * (1 - chances)
    relative = np.zeros_like(chances)
    for lapse, weights in zip(lapses, posterior, strict=True):
        relative += (1 - lapse) * weights / with_lapses(chances, lapse)
    return float(np.linalg.norm((slopes * relative).sum(axis=1) * errors))
