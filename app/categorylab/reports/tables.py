"""Result tables as CSV."""

import numpy as np
import pandas as pd

from categorylab.datasets.spreadsheet import as_text


def to_csv(table: pd.DataFrame) -> bytes:
    cells = table.assign(**{column: _cells(table[column]) for column in table.columns})
    return cells.to_csv(index=False, lineterminator="\n").encode()


def _cells(values: pd.Series) -> pd.Series:
    if pd.api.types.is_bool_dtype(values):
        return values.astype(int)  # As in the exported data, yes and no are 1 and 0.
    if pd.api.types.is_float_dtype(values):
        # Formatting is slow, and the longest tables hold few different numbers. Adding 0 ends -0.
        codes, numbers = pd.factorize(values + 0.0)
        texts = np.array([*(f"{number:.6g}" for number in numbers), ""], object)
        return pd.Series(texts[codes], values.index, object)
    return values if pd.api.types.is_numeric_dtype(values) else values.map(_cell)


def _cell(value: object) -> object:
    return as_text(value) if isinstance(value, str) else value
