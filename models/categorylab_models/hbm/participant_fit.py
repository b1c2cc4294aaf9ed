"""Which model describes each participant, by evidence."""

from math import nan

import numpy as np
import pandas as pd

from categorylab_models.fitting.lapse import DEFAULT_LAPSE_PRIOR, LapsePrior, lapse_quadrature
from categorylab_models.hbm.estimate import logistic, normalised_exp
from categorylab_models.hbm.priors import Floats
from categorylab_models.hbm.response import response_probability

# Logarithms are the main cost. This many probabilities can be multiplied without underflow.
_ANSWERS_PER_LOG = 20
_LOG_SENSITIVITIES = np.linspace(-6, 6, 121)
_SENSITIVITIES = np.exp(_LOG_SENSITIVITIES)
_SENSITIVITY_WEIGHTS = normalised_exp(-(_LOG_SENSITIVITIES**2) / 2)


def fit_participants(
    responses: pd.DataFrame, *, lapse_prior: LapsePrior = DEFAULT_LAPSE_PRIOR
) -> pd.DataFrame:
    """From a row per participant, model and answer, with option 0's `log_odds` and the `choice`.

    `probability` is the model's posterior, all being equally likely beforehand. `lapse` and
    `sensitivity` are posterior means, and missing where a model has no preference to scale.
    `error` carries the responses' `error`, where they have one, through to the log evidence.
    """
    _check(responses)
    log_odds = responses["log_odds"].astype(float)
    for_choice = log_odds.where(responses["choice"] == 0, -log_odds)
    # The responses' error is that of a probability.
    chance = logistic(np.asarray(log_odds, np.float64))
    slope = np.maximum(chance * (1 - chance), 1e-12)
    known = pd.DataFrame({"log_odds": for_choice, "error": responses.get("error", 0.0) / slope})
    keys = [responses["participant"], responses["model"]]
    rows = [
        (*names, *_fit(answers["log_odds"].to_numpy(), answers["error"].to_numpy(), lapse_prior))
        for names, answers in known.groupby(keys, sort=False, observed=True)
    ]
    numbers = ["log_evidence", "lapse", "sensitivity", "error"]
    fits = pd.DataFrame(rows, columns=["participant", "model", *numbers])
    fits = fits.astype(dict.fromkeys(numbers, float))
    totals = fits.groupby("participant")["log_evidence"].transform(np.logaddexp.reduce)
    fits.insert(3, "probability", np.exp(fits["log_evidence"] - totals))
    return fits


def _check(responses: pd.DataFrame) -> None:
    if missing := sorted({"participant", "model", "log_odds", "choice"} - set(responses.columns)):
        raise ValueError(f"responses lack the columns {', '.join(missing)}")
    if not responses["choice"].isin([0, 1]).all():
        raise ValueError("every choice must be 0 or 1; leave out questions that were not answered")
    if responses["log_odds"].isna().any():
        raise ValueError("every response needs its log odds")
    answers = responses.groupby(["participant", "model"], observed=True).size()
    if (answers.groupby("participant").nunique() > 1).any():
        raise ValueError("a participant's models must all be scored on the same responses")


def _fit(
    log_odds_of_choices: Floats, errors: Floats, lapse_prior: LapsePrior
) -> tuple[float, float, float, float]:
    lapses = lapse_quadrature(lapse_prior, nodes=log_odds_of_choices.size // 2 + 2)
    # Shaped [lapse, sensitivity].
    logs = np.log(np.outer(lapses.weights, _SENSITIVITY_WEIGHTS))
    for start in range(0, log_odds_of_choices.size, _ANSWERS_PER_LOG):
        some = log_odds_of_choices[start : start + _ANSWERS_PER_LOG, np.newaxis, np.newaxis]
        chances = response_probability(some, lapses.rates[:, np.newaxis], _SENSITIVITIES)
        logs += np.log(chances.prod(axis=0))
    log_evidence = float(np.logaddexp.reduce(logs, axis=None))
    if not log_odds_of_choices.any():
        return log_evidence, nan, nan, 0.0
    posterior = normalised_exp(logs)
    lapse = posterior.sum(axis=1) @ lapses.rates
    error = _evidence_error(log_odds_of_choices, errors, lapses.rates[:, np.newaxis], posterior)
    return log_evidence, float(lapse), float(posterior.sum(axis=0) @ _SENSITIVITIES), error


def _evidence_error(log_odds: Floats, errors: Floats, lapses: Floats, posterior: Floats) -> float:
    """By the delta method: the log evidence moves as the posterior mean log likelihood does."""
    variance = 0.0
    for value, error in zip(log_odds[errors > 0], errors[errors > 0], strict=True):
        scaled = value * _SENSITIVITIES
        slope = (1 - lapses) * _SENSITIVITIES * logistic(scaled) * logistic(-scaled)
        relative = slope / response_probability(value, lapses, _SENSITIVITIES)
        variance += float((posterior * relative).sum() * error) ** 2
    return float(np.sqrt(variance))
