"""Result tables as CSV."""

import numpy as np
import pandas as pd

from categorylab.datasets.spreadsheet import as_text

_FLOAT = "%.6g"


def to_csv(table: pd.DataFrame) -> bytes:
    cells = table.assign(**{column: _cells(table[column]) for column in table})
    return cells.to_csv(index=False, lineterminator="\n", float_format=_FLOAT).encode()


def _cells(values: pd.Series) -> pd.Series:
    if values.dtype == bool:
        return values.astype(int)  # As in the exported data, yes and no are 1 and 0.
    if pd.api.types.is_float_dtype(values):
        # Formatting is slow, and the longest tables hold few different numbers.
        codes, numbers = pd.factorize(values)
        texts = np.array([*(_FLOAT % number for number in numbers), ""], object)
        return pd.Series(texts[codes], values.index, object)
    return values if pd.api.types.is_numeric_dtype(values) else values.map(_cell)


def _cell(value: object) -> object:
    return as_text(value) if isinstance(value, str) else value
