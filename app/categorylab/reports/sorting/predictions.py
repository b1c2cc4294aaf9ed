"""Runs every model on the very trials that the participants saw."""

from itertools import groupby, islice
from operator import attrgetter
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import expit

from categorylab.reports.options import AnalysisOptions
from categorylab.reports.progress import StageProgress
from categorylab.reports.sorting.sample import ANALYSED_COLUMNS
from categorylab.tasks.sorting.encoding import decode_item, decode_items, decode_numbers
from categorylab_models import hbm
from categorylab_models.stimuli.sorting import Question

# Only so many trials are decoded at once, which bounds memory and what an interruption loses.
_TRIALS_PER_ROUND = 1500
_TRIAL = ["participant", "trial"]
_DESCRIBING = [*_TRIAL, "question", "supervision", "coherence", "order", "right_option", "response"]
_PREDICTED = ["model", "p_same_1", "p_same_2", "log_odds", "p_correct", "error", "converged"]


def predict(
    questions: pd.DataFrame, options: AnalysisOptions, progress: StageProgress
) -> pd.DataFrame:
    """A row for each question and model. `log_odds` are of choosing option 1.

    A trial's questions must be next to each other.
    """
    count = len(questions[_TRIAL].drop_duplicates())
    by_trial = groupby(questions[ANALYSED_COLUMNS].itertuples(), attrgetter(*_TRIAL))
    trials = (_observed(list(rows)) for _, rows in by_trial)
    rounds: list[pd.DataFrame] = []

    def tell(share: float) -> None:
        progress((len(rounds) * _TRIALS_PER_ROUND + share * len(some)) / count)

    while some := list(islice(trials, _TRIALS_PER_ROUND)):
        rounds.append(hbm.predict(some, seed=options.seed, cache=options.cache, progress=tell))
    predicted = pd.concat(rounds, ignore_index=True)
    # The models count options from 0, and the export from 1.
    predicted = predicted.rename(columns={"p_same_0": "p_same_1", "p_same_1": "p_same_2"})
    rows = np.arange(len(questions)).repeat(len(hbm.SORTING_MODELS))
    described = questions[_DESCRIBING].iloc[rows].reset_index(drop=True)
    table = described.join(predicted.drop(columns=["trial", "question"]))
    log_odds = table["log_odds"]
    table["p_correct"] = expit(log_odds.where(table["right_option"] == 1, -log_odds))
    return table[[*_DESCRIBING, *_PREDICTED]].astype({"converged": int})


def _observed(rows: list[Any]) -> hbm.ObservedTrial:
    trial = rows[0]
    return hbm.ObservedTrial(
        items=decode_items(trial.items),
        given=decode_numbers(trial.true_categories) if trial.supervised else None,
        sort=None if trial.supervised else decode_numbers(trial.groups),
        questions=[
            Question(
                order=row.order,
                probe_index=int(row.probe_item) - 1 if row.order == 1 else None,
                probe=decode_item(row.probe),
                options=(decode_item(row.option_1), decode_item(row.option_2)),
                right=row.right_option - 1,
            )
            for row in rows
        ],
    )
