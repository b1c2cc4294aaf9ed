"""Data frames on their way into the package, and sets of them on their way out."""

from collections.abc import Sequence

import pandas as pd


def require_columns(name: str, table: pd.DataFrame, columns: Sequence[str]) -> None:
    if not isinstance(table, pd.DataFrame):
        raise ValueError(f"{name} must be a data frame, not {type(table).__name__}")
    if missing := [column for column in columns if column not in table]:
        are_trials = "accuracy" in missing and "correct" in table
        hint = ". statistics.block_accuracy makes blocks from trials" if are_trials else ""
        raise ValueError(f"{name} lacks these columns: {', '.join(missing)}{hint}")


def analysed_rows(name: str, table: pd.DataFrame, columns: Sequence[str] = ()) -> pd.DataFrame:
    """`table` without the rows that an export marks as excluded."""
    require_columns(name, table, columns)
    if "excluded" not in table:
        return table
    return table[~pd.to_numeric(table["excluded"], errors="coerce").isin([1])]


class Tables:
    """A dataclass of data frames, which a notebook shows one under the other."""

    def _repr_html_(self) -> str:
        return "".join(
            f"<h4>.{name}</h4>{table.to_html(max_rows=20)}" for name, table in vars(self).items()
        )
