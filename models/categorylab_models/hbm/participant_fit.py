"""Which model describes each participant, by evidence."""

from functools import partial

import numpy as np
import pandas as pd

from categorylab_models.arguments import Floats, Progress
from categorylab_models.distributed import run_tasks
from categorylab_models.fitting.lapse import DEFAULT_LAPSE_PRIOR, LapsePrior
from categorylab_models.hbm.estimate import logistic
from categorylab_models.hbm.response_fit import Fit, fit_answers
from categorylab_models.tables import require_columns

_FITS_PER_TASK = 60


def fit_participants(
    responses: pd.DataFrame,
    *,
    lapse_prior: LapsePrior = DEFAULT_LAPSE_PRIOR,
    progress: Progress | None = None,
) -> pd.DataFrame:
    """From a row per participant, model and answer, with option 0's `log_odds` and the `choice`.

    `probability` is the model's posterior, all being equally likely beforehand. `lapse` and
    `sensitivity` are posterior means, and missing where a model has no preference to scale.
    `error` carries the responses' `error`, where they have one, through to the log evidence.
    """
    _check(responses)
    log_odds = responses["log_odds"].to_numpy(float)
    # The responses' error is that of a probability.
    chance = logistic(log_odds)
    errors = np.asarray(responses.get("error", 0.0), float) / np.maximum(
        chance * (1 - chance), 1e-12
    )
    known = np.array([np.where(responses["choice"] == 0, log_odds, -log_odds), errors])

    groups = responses.groupby(["participant", "model"], sort=False, observed=True, dropna=False)
    sizes = groups.size()
    order = np.argsort(groups.ngroup(), kind="stable")
    answers = np.split(known[:, order], sizes.cumsum().tolist(), axis=1)[:-1]
    tasks = [answers[at : at + _FITS_PER_TASK] for at in range(0, len(answers), _FITS_PER_TASK)]
    found = run_tasks(partial(_fit_each, lapse_prior), tasks, progress)
    rows = [fit for fits in found for fit in fits]
    fits = pd.DataFrame(rows, sizes.index, Fit._fields, dtype=float).reset_index()
    totals = fits.groupby("participant")["log_evidence"].transform(np.logaddexp.reduce)
    fits.insert(3, "probability", np.exp(fits["log_evidence"] - totals))
    return fits


def _check(responses: pd.DataFrame) -> None:
    require_columns("responses", responses, ["participant", "model", "log_odds", "choice"])
    if not responses["choice"].isin([0, 1]).all():
        raise ValueError("every choice must be 0 or 1; leave out questions that were not answered")
    if responses["log_odds"].isna().any():
        raise ValueError("every response needs its log odds")
    answers = responses.groupby(["participant", "model"], observed=True).size()
    if (answers.groupby("participant").nunique() > 1).any():
        raise ValueError("a participant's models must all be scored on the same responses")


def _fit_each(lapse_prior: LapsePrior, answers: list[Floats]) -> list[Fit]:
    return [fit_answers(log_odds, errors, lapse_prior) for log_odds, errors in answers]
