"""The best model for each participant by RMSE (Figure 7), and how often that method is right."""

from __future__ import annotations

import numpy as np
import pandas as pd

from categorylab_models.fitting.predictions import CELL, predictions, rmse
from categorylab_models.learners import MODELS
from categorylab_models.simulation.conditions import Conditions, plan_conditions
from categorylab_models.tables import analysed_rows

_PERSON = ["participant", "structure", "dimensions"]


def best_fit(blocks: pd.DataFrame, curves: pd.DataFrame) -> pd.DataFrame:
    """Each participant's closest curve, over the blocks they have. Ties go to the earlier model."""
    blocks = analysed_rows("blocks", blocks, [*_PERSON, "block", "accuracy"])
    blocks = blocks.dropna(subset="accuracy").reset_index(drop=True)
    squares = predictions(curves, blocks).sub(blocks["accuracy"].astype(float), axis="index") ** 2
    errors = squares.groupby([blocks[key] for key in _PERSON]).mean() ** 0.5
    rows = [
        (*person, errors.columns[int(own.argmin())], own.min(), *own)
        for person, own in zip(errors.index, errors.to_numpy(), strict=True)
    ]
    return pd.DataFrame(rows, columns=[*_PERSON, "model", "rmse", *errors.add_prefix("rmse_")])


def rmse_confusion(
    conditions: Conditions,
    curves: pd.DataFrame,
    *,
    seed: int,
    runs: int = 10_000,
    blocks: int = 5,
    trials_per_block: int = 20,
) -> pd.DataFrame:
    """What `best_fit` makes of `runs` simulated learners per model and condition."""
    names, simulation = plan_conditions(conditions, runs, seed, blocks, trials_per_block)
    cells = [(*condition, block + 1) for condition in conditions for block in range(blocks)]
    table = predictions(curves, pd.DataFrame(cells, columns=CELL))
    candidates = list(table)
    by_condition = table.to_numpy(float).reshape(len(conditions), blocks, len(candidates))
    predicted = dict(zip(conditions, by_condition, strict=True))

    counts = {model: np.zeros(len(candidates), np.int64) for model in MODELS}
    for cell, hits in simulation.batches():
        model, structure, dimensions = names[cell]
        chosen = rmse(hits / trials_per_block, predicted[structure, dimensions]).argmin(axis=1)
        counts[model] += np.bincount(chosen, minlength=len(candidates))
    rows = [
        (model, candidate, count)
        for model in MODELS
        for candidate, count in zip(candidates, counts[model], strict=True)
    ]
    return pd.DataFrame(rows, columns=["true_model", "chosen_model", "count"])
