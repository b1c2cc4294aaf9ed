"""The likelihood of each participant's own responses, on their own stimuli, under each model."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, get_type_hints

import numpy as np
import pandas as pd

from categorylab_models.arguments import Progress, checked_seed
from categorylab_models.distributed import run_tasks
from categorylab_models.fitting.checks import Check, check_fits
from categorylab_models.fitting.comparison import compare_models
from categorylab_models.fitting.guesser import GUESSER
from categorylab_models.fitting.lapse import DEFAULT_LAPSE_PRIOR, LapsePrior
from categorylab_models.fitting.mismatches import checked_prior
from categorylab_models.fitting.sessions import Session, split_sessions
from categorylab_models.learners import MODELS
from categorylab_models.tables import Tables, analysed_rows

FITTED_MODELS = (*MODELS, GUESSER)
OTHER_PRIORS: tuple[LapsePrior, ...] = ((1.0, 1.0), (1.0, 5.0))


@dataclass(frozen=True)
class TrialFits(Tables):
    fits: pd.DataFrame  # participant, and the fields of `_Row`
    prior_sensitivity: pd.DataFrame  # prior, winners_changed, participants
    checks: pd.DataFrame  # participant, and the fields of `Check`


class _Row(NamedTuple):
    model: str
    log_evidence: float
    probability: float
    lapse: float
    error: float
    particles: int
    capped: bool


class _Outcome(NamedTuple):
    rows: list[_Row]
    winner_changes: list[bool]  # Under each of OTHER_PRIORS.
    check: Check


def fit_trials(
    trials: pd.DataFrame,
    *,
    seed: int = 1,
    lapse_prior: LapsePrior = DEFAULT_LAPSE_PRIOR,
    models: Sequence[str] = FITTED_MODELS,
    progress: Progress | None = None,
) -> TrialFits:
    """How probable each model makes each participant's responses.

    `trials` is an export's trials.csv, or has participant, dimensions, trial, label, response,
    feature_1 and so on. Rows with `excluded` of 1 are left out. `models` come from `FITTED_MODELS`.
    `progress=print` shows the share done. The result has three tables: `fits`, a row for each
    participant and model; `checks`, whether any model describes them; and `prior_sensitivity`.
    """
    fit = partial(_fit, checked_models(models), checked_prior(lapse_prior), int(checked_seed(seed)))
    sessions = split_sessions(analysed_rows("trials", trials))
    outcomes = dict(zip(sessions, run_tasks(fit, sessions.values(), progress), strict=True))
    fits = [(person, *row) for person, outcome in outcomes.items() for row in outcome.rows]
    checks = [(person, *outcome.check) for person, outcome in outcomes.items()]
    sensitivity = [
        (
            "Beta({:g}, {:g})".format(*prior),
            sum(outcome.winner_changes[index] for outcome in outcomes.values()),
            len(outcomes),
        )
        for index, prior in enumerate(OTHER_PRIORS)
    ]
    return TrialFits(
        _table(fits, _Row),
        pd.DataFrame(sensitivity, columns=["prior", "winners_changed", "participants"]),
        _table(checks, Check),
    )


def checked_models(models: Sequence[str]) -> tuple[str, ...]:
    if isinstance(models, str) or not len(models) or len(set(models)) < len(models):
        raise ValueError(f"models must list one or more different names, not {models!r}")
    for model in models:
        if model not in FITTED_MODELS:
            raise ValueError(f"unknown model {model!r}; choose from {', '.join(FITTED_MODELS)}")
    return tuple(models)


def _fit(models: Sequence[str], prior: LapsePrior, seed: int, session: Session) -> _Outcome:
    fits = compare_models(session, models, prior, seed)
    winner, *other_winners = (
        np.argmax([fit.estimate.log_evidence(each) for fit in fits])
        for each in (prior, *OTHER_PRIORS)
    )
    rows = [
        _Row(
            fit.model,
            fit.log_evidence,
            fit.probability,
            fit.estimate.lapse,
            fit.estimate.error,
            fit.estimate.particles,
            fit.capped,
        )
        for fit in fits
    ]
    changes = [bool(other != winner) for other in other_winners]
    return _Outcome(rows, changes, check_fits(session, fits, seed))


def _table(rows: Sequence[tuple[object, ...]], fields: type[_Row | Check]) -> pd.DataFrame:
    """With the fields' types, even when there are no rows."""
    table = pd.DataFrame(rows, columns=["participant", *fields._fields])
    return table.astype(get_type_hints(fields))
