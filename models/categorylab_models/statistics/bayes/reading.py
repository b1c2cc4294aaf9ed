"""Checking a data frame of block accuracies and turning it into a `Sample`."""

import numpy as np
import pandas as pd

from categorylab_models.arguments import Floats
from categorylab_models.statistics.bayes.sample import Factor, Sample
from categorylab_models.tables import analysed_rows

_KEYS = ["participant", "structure", "dimensions", "block"]


def read_sample(blocks: pd.DataFrame) -> Sample:
    """Rows without an accuracy are missing blocks. The timer counts if everyone's is known."""
    blocks = analysed_rows("blocks", blocks, [*_KEYS, "accuracy"]).dropna(subset="accuracy")
    for column in _KEYS:
        if blocks[column].isna().any():
            raise ValueError(f"{column} is missing from some rows of blocks")
    block, accuracy = _numbers(blocks, "block"), _numbers(blocks, "accuracy")
    if np.any((accuracy < 0) | (accuracy > 1)):
        raise ValueError("accuracy must lie between 0 and 1")

    participant, names = pd.factorize(blocks["participant"])
    if (repeated := pd.MultiIndex.from_arrays([participant, block]).duplicated()).any():
        row = repeated.argmax()
        raise ValueError(f"participant {names[participant[row]]} has block {block[row]:g} twice")

    first_rows = np.unique(participant, return_index=True)[1]
    factors = {}
    for column, (levels, codes) in _factors_by_row(blocks).items():
        if (changed := codes != codes[first_rows][participant]).any():
            name = names[participant[changed.argmax()]]
            raise ValueError(f"participant {name} has more than one value of {column}")
        factors[column] = Factor(levels, codes[first_rows])
    return Sample.of(factors, participant, block, accuracy)


def _numbers(blocks: pd.DataFrame, column: str) -> Floats:
    values = pd.to_numeric(blocks[column], errors="coerce").to_numpy(float, na_value=np.nan)
    if not np.isfinite(values).all():
        raise ValueError(f"{column} must hold only finite numbers")
    return values


def _factors_by_row(blocks: pd.DataFrame) -> dict[str, Factor]:
    codes, structures = pd.factorize(blocks["structure"].astype(str), sort=True)
    dimensions = _numbers(blocks, "dimensions")
    if np.any(dimensions % 1):
        raise ValueError("dimensions must hold only whole numbers")
    factors = {
        "structure": Factor(list(structures), codes),
        "dimensions": Factor.of(dimensions.astype(int)),
    }
    if "timer" in blocks and blocks["timer"].notna().all():
        if not blocks["timer"].astype(object).isin([0, 1]).all():
            raise ValueError("timer must be 1 or True for on, and 0 or False for off")
        factors["timer"] = Factor.of(np.where(blocks["timer"].to_numpy(bool), "on", "off"))
    return factors
