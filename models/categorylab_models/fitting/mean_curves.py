"""Models against people's mean learning curves (Figures 5 and 6)."""

from __future__ import annotations

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from categorylab_models.fitting.predictions import CELL, predictions, rmse
from categorylab_models.tables import analysed_rows

# Means that are equal on paper can differ by rounding.
_FLAT = 1e-12


def model_fit(blocks: pd.DataFrame, curves: pd.DataFrame) -> pd.DataFrame:
    """RMSE and correlation over the dimensions × block means of each structure that has data."""
    blocks = analysed_rows("blocks", blocks, [*CELL, "accuracy"])
    means = blocks.dropna(subset="accuracy").groupby(CELL)["accuracy"].mean().reset_index()
    predicted = predictions(curves, means)
    rows = []
    for model in predicted:
        for structure, cells in means.groupby("structure"):
            people = cells["accuracy"].to_numpy(float)
            curve = predicted[model].to_numpy(float)[cells.index]
            error = rmse(people, curve[:, np.newaxis]).item()
            rows.append((model, structure, error, _correlation(people, curve)))
    return pd.DataFrame(rows, columns=["model", "structure", "rmse", "correlation"])


def _correlation(first: NDArray[np.float64], second: NDArray[np.float64]) -> float:
    if np.ptp(first) < _FLAT or np.ptp(second) < _FLAT:
        return np.nan
    return float(np.corrcoef(first, second)[0, 1])
