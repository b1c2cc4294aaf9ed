"""Which model describes each participant, by evidence."""

from math import nan

import numpy as np
import pandas as pd

from categorylab_models.fitting.lapse import DEFAULT_LAPSE_PRIOR, LapsePrior, lapse_quadrature
from categorylab_models.hbm.estimate import normalised_exp
from categorylab_models.hbm.priors import Floats
from categorylab_models.hbm.response import response_probability

_LOG_SENSITIVITIES = np.linspace(-6, 6, 121)
_SENSITIVITIES = np.exp(_LOG_SENSITIVITIES)
_SENSITIVITY_WEIGHTS = normalised_exp(-(_LOG_SENSITIVITIES**2) / 2)


def fit_participants(
    responses: pd.DataFrame, *, lapse_prior: LapsePrior = DEFAULT_LAPSE_PRIOR
) -> pd.DataFrame:
    """From a row per participant, model and answer, with option 0's `log_odds` and the `choice`.

    `probability` is the model's posterior, all being equally likely beforehand. `lapse` and
    `sensitivity` are posterior means, and missing where a model has no preference to scale.
    """
    _check(responses)
    log_odds = responses["log_odds"].astype(float)
    for_choice = log_odds.where(responses["choice"] == 0, -log_odds)
    keys = [responses["participant"], responses["model"]]
    rows = [
        (*names, *_fit(np.asarray(answers, np.float64), lapse_prior))
        for names, answers in for_choice.groupby(keys, sort=False, observed=True)
    ]
    numbers = ["log_evidence", "lapse", "sensitivity"]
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


def _fit(log_odds_of_choices: Floats, lapse_prior: LapsePrior) -> tuple[float, float, float]:
    lapses = lapse_quadrature(lapse_prior, nodes=log_odds_of_choices.size // 2 + 2)
    # Shaped [lapse, sensitivity].
    logs = np.log(np.outer(lapses.weights, _SENSITIVITY_WEIGHTS))
    for log_odds in log_odds_of_choices:
        logs += np.log(response_probability(log_odds, lapses.rates[:, np.newaxis], _SENSITIVITIES))
    log_evidence = float(np.logaddexp.reduce(logs, axis=None))
    if not log_odds_of_choices.any():
        return log_evidence, nan, nan
    posterior = normalised_exp(logs)
    lapse = posterior.sum(axis=1) @ lapses.rates
    return log_evidence, float(lapse), float(posterior.sum(axis=0) @ _SENSITIVITIES)
