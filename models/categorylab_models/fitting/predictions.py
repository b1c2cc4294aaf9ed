"""The models' curves, lined up with observed accuracy."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from categorylab_models.learners import guessing
from categorylab_models.tables import require_columns

CELL = ["structure", "dimensions", "block"]


def predictions(curves: pd.DataFrame, cells: pd.DataFrame) -> pd.DataFrame:
    """Predicted accuracy: a row for each row of `cells`, a column for each model in `curves`."""
    require_columns("curves", curves, ["model", *CELL, "accuracy"])
    if curves.empty:
        raise ValueError("curves is empty")
    table = curves.pivot(index=CELL, columns="model", values="accuracy")
    table = table[list(curves["model"].unique())]
    if "random" in table:
        # Simulation noise would give a flat line a correlation with people.
        table["random"] = guessing.ACCURACY
    table = table.reindex(pd.MultiIndex.from_frame(cells[CELL]))
    missing = table.index[table.isna().any(axis="columns")]
    if len(missing):
        structure, dimensions, block = missing[0]
        raise ValueError(
            f"curves lacks block {block} of structure {structure!r} with {dimensions} dimensions"
        )
    return table.reset_index(drop=True)


def rmse(observed: NDArray[np.float64], predicted: NDArray[np.float64]) -> NDArray[np.float64]:
    """Each model's error, from `observed` (..., points) and `predicted` (points, models)."""
    mean_square: NDArray[np.float64] = ((observed[..., np.newaxis] - predicted) ** 2).mean(axis=-2)
    return np.sqrt(mean_square)
