"""Runs every model on the very trials that the participants saw."""

from typing import Any

import pandas as pd
from scipy.special import expit

from categorylab.reports.options import AnalysisOptions
from categorylab.reports.progress import StageProgress
from categorylab.tasks.sorting.encoding import decode_item, decode_items, decode_numbers
from categorylab_models import hbm
from categorylab_models.stimuli.sorting import Question

QUESTION = ["participant", "trial", "question"]
_DESCRIBING = [*QUESTION, "supervision", "coherence", "order", "right_option", "response"]
_PREDICTED = ["model", "p_same_1", "p_same_2", "log_odds", "p_correct", "error", "converged"]


def predict(
    questions: pd.DataFrame, options: AnalysisOptions, progress: StageProgress
) -> pd.DataFrame:
    """A row for each question and model. `log_odds` are of choosing option 1."""
    by_trial = questions.groupby(["participant", "trial"], sort=False)
    trials = [_observed(rows.to_dict("records")) for _, rows in by_trial]
    predicted = hbm.predict(trials, seed=options.seed, cache=options.cache, progress=progress)
    # The models count trials, questions and options from 0, and the export from 1.
    predicted = predicted.rename(
        columns={
            "trial": "trial_index",
            "question": "question_index",
            "p_same_0": "p_same_1",
            "p_same_1": "p_same_2",
        }
    )
    indexed = questions[_DESCRIBING].assign(
        trial_index=by_trial.ngroup(), question_index=by_trial.cumcount()
    )
    table = indexed.merge(predicted, on=["trial_index", "question_index"])
    log_odds = table["log_odds"]
    table["p_correct"] = expit(log_odds.where(table["right_option"] == 1, -log_odds))
    return table[[*_DESCRIBING, *_PREDICTED]].astype({"converged": int})


def _observed(rows: list[dict[Any, Any]]) -> hbm.ObservedTrial:
    trial = rows[0]
    return hbm.ObservedTrial(
        items=decode_items(trial["items"]),
        given=decode_numbers(trial["true_categories"]) if trial["supervised"] else None,
        sort=None if trial["supervised"] else decode_numbers(trial["groups"]),
        questions=[
            Question(
                order=row["order"],
                probe_index=int(row["probe_item"]) - 1 if row["order"] == 1 else None,
                probe=decode_item(row["probe"]),
                options=(decode_item(row["option_1"]), decode_item(row["option_2"])),
                right=row["right_option"] - 1,
            )
            for row in rows
        ],
    )
