"""A fingerprint of the analysed data, to tell whether two reports rest on the same."""

import hashlib
import json
from collections.abc import Iterable

import numpy as np
import pandas as pd


def data_hash(rows: pd.DataFrame, columns: Iterable[str]) -> str:
    """SHA-256 of the values in those of `columns` that `rows` has any values for.

    The order of rows and the types that hold numbers make no difference. So a study and its export
    agree, provided that `columns` names only what the analysis reads.
    """
    present = sorted(name for name in set(columns) if name in rows and rows[name].notna().any())
    table = pd.DataFrame({name: _canonical(rows[name]) for name in present}).sort_values(present)
    digest = hashlib.sha256(json.dumps([present, len(table)]).encode())
    for _, values in table.items():
        if pd.api.types.is_float_dtype(values):
            # NaN has many bit patterns, and no analysed value is infinite.
            digest.update(values.fillna(np.inf).to_numpy("<f8").tobytes())
        else:
            digest.update(json.dumps(values.tolist()).encode())
    return digest.hexdigest()


def _canonical(values: pd.Series) -> pd.Series:
    values = values.infer_objects().reset_index(drop=True)
    if pd.api.types.is_numeric_dtype(values):
        return values.astype(float)
    return values.astype("string").fillna("")
