"""People's accuracy in each block, and their learning curves (Figures 3 and 4)."""

from __future__ import annotations

from collections.abc import Sequence

import pandas as pd
from scipy.special import stdtrit

from categorylab_models.tables import analysed_rows

_OF_A_PERSON = ["participant", "structure", "dimensions", "timer"]


def block_accuracy(trials: pd.DataFrame, trials_per_block: int | None = None) -> pd.DataFrame:
    """The `blocks` table that other functions take, from an export's trials.csv.

    Only whole blocks count, since a block's first few trials are too noisy to compare with a
    model's mean over all of them. By default a block is whole if it is as long as the longest.
    """
    trials = analysed_rows("trials", trials, ["participant", "block", "correct"])
    keys = [trials[column] for column in (*_OF_A_PERSON, "block") if column in trials]
    groups = trials["correct"].astype(float).groupby(keys, dropna=False, observed=True)
    scores = groups.agg(["mean", "count"])
    whole = scores["count"] == (trials_per_block or scores["count"].max())
    return scores.loc[whole, "mean"].reset_index(name="accuracy")


def learning_curves(
    blocks: pd.DataFrame, by: Sequence[str] = ("structure", "dimensions")
) -> pd.DataFrame:
    """Mean accuracy per group and block, with a 95% t interval over participants."""
    blocks = analysed_rows("blocks", blocks, [*by, "block", "accuracy"])
    accuracy = blocks["accuracy"].astype(float)
    groups = blocks.assign(accuracy=accuracy).dropna(subset="accuracy").groupby([*by, "block"])
    curves = groups["accuracy"].agg(participants="count", accuracy="mean", standard_error="sem")
    margin = curves.pop("standard_error") * stdtrit(curves["participants"] - 1, 0.975)
    curves["low"] = curves["accuracy"] - margin
    curves["high"] = curves["accuracy"] + margin
    return curves.reset_index()
