"""Result tables as CSV."""

import pandas as pd

from categorylab.datasets.spreadsheet import as_text


def to_csv(table: pd.DataFrame) -> bytes:
    text_columns = table.select_dtypes(exclude=["number", "bool"]).columns
    safe = table.assign(**{column: table[column].map(_cell) for column in text_columns})
    # As in the exported data, yes and no are 1 and 0.
    safe = safe.astype(dict.fromkeys(table.select_dtypes("bool").columns, int))
    return safe.to_csv(index=False, lineterminator="\n", float_format="%.6g").encode()


def _cell(value: object) -> object:
    return as_text(value) if isinstance(value, str) else value
