"""Checks that the rows of a table agree with each other, for every task."""

from typing import Any

import pandas as pd

from categorylab.datasets.table_file import Table, quoted
from categorylab.datasets.table_values import numbers

OTHER_DESIGN = "Correct it, or use the design that the data came from."
RESTORE = "Restore the row from the export."


def counted(table: Table, column: str, last: int) -> "pd.Series[int]":
    fix = f"The design counts {column}s from 1 to {last}. {OTHER_DESIGN}"
    return numbers(table, column, lambda n: n.is_integer() and 1 <= n <= last, fix).astype(int)


def differ(these: "pd.Series[Any]", those: "pd.Series[Any]") -> "pd.Series[bool]":
    return (these != those).fillna(True).astype(bool) & (these.notna() | those.notna())


def shown(table: Table, column: str, row: int) -> str:
    cell = str(table.cells[column][row]) if column in table else ""
    return quoted(cell) if cell.strip() else "empty"


def _first_rows(rows: pd.DataFrame, keys: list[str]) -> "pd.Series[int]":
    groups = rows.index.to_series().groupby([rows[key] for key in keys], sort=False)
    return groups.transform("first")


def refuse_repeats(table: Table, rows: pd.DataFrame, keys: list[str], advice: str = "") -> None:
    """`keys` tell one participant's rows apart, from the broadest."""

    def problem(row: int) -> str:
        first = _first_rows(rows, ["participant", *keys])[row]
        what = " of ".join(f"{key} {rows[key][row]}" for key in reversed(keys)) or "a row"
        return (
            f"participant {quoted(rows['participant'][row])} already has {what}, on "
            f"{table.place(first)}. Keep one row, give different people different ids{advice}."
        )

    table.refuse(rows.duplicated(["participant", *keys]), problem)


def refuse_changes(table: Table, rows: pd.DataFrame, column: str, keys: list[str]) -> None:
    """`column` must be the same in all rows with the same `keys`, which start with participant."""
    first = _first_rows(rows, keys)
    values = rows[column]

    def problem(row: int) -> str:
        here, there = (
            shown(table, column, each) if column in table else quoted(values[each])
            for each in (row, first[row])
        )
        within = "".join(f", in the same {key}" for key in keys[1:])
        return (
            f"participant {quoted(rows['participant'][row])} has {column} {here} here but {there} "
            f"on {table.place(first[row])}{within}. Correct one, or give different people "
            "different ids."
        )

    table.refuse(differ(values, values.loc[first].set_axis(rows.index)), problem)


def refuse_length(
    table: Table, lists: "pd.Series[str]", expected: "pd.Series[int]", what: str
) -> None:
    found, column = lists.astype("str").str.count(" ") + 1, str(lists.name)
    table.refuse(
        found.notna() & (found != expected),
        lambda row: (
            f"{column} is {shown(table, column, row)}, which lists {found[row]:g}, but the trial "
            f"has {expected[row]} {what}. {RESTORE}"
        ),
    )


def refuse_disagreement(
    table: Table, rows: pd.DataFrame, other_file: str, other: pd.DataFrame, keys: list[str]
) -> None:
    """Where two files have the same column about the same thing, they must say the same."""
    theirs = rows[keys].merge(other.assign(_found=True), how="left", on=keys).set_axis(rows.index)
    for column in rows.columns.intersection(other.columns).drop(keys):
        wrong = differ(rows[column], theirs[column]) & theirs["_found"].notna()
        if rows[column].dtype == theirs[column].dtype == float:
            # A spreadsheet keeps fewer digits than the export writes.
            wrong &= ~((rows[column] - theirs[column]).abs() < 1e-6)
        if wrong.any():
            row = int(wrong.index[int(wrong.argmax())])
            there = theirs[column][row]
            there = f"{there:g}" if isinstance(there, float) and pd.notna(there) else there
            raise table.error(
                row,
                f"{column} is {shown(table, column, row)} here but "
                f"{quoted(there) if pd.notna(there) else 'empty'} in {other_file}, for the same "
                f"{' and '.join(keys)}. Make them agree, or remove the column from one file.",
            )


def refuse_strangers(
    table: Table, rows: pd.DataFrame, other_file: str, other: pd.DataFrame, keys: list[str]
) -> None:
    """Whatever `keys` name must be in the other file too."""
    known = pd.MultiIndex.from_frame(rows[keys]).isin(pd.MultiIndex.from_frame(other[keys]))
    table.refuse(
        pd.Series(~known, rows.index),
        lambda row: (
            " of ".join(f"{key} {quoted(rows[key][row])}" for key in reversed(keys))
            + f" is not in {other_file}. Add it there, or remove it here."
        ),
    )
