"""The rows that an import adds to a task's tables. What a file lacks stays empty."""

import re
from collections.abc import Sequence
from typing import Any

import pandas as pd

from categorylab.datasets.bundle import Bundle
from categorylab.datasets.columns import Column
from categorylab.datasets.contents import Contents, participants_of, response_roles
from categorylab.datasets.table_checks import (
    RESTORE,
    refuse_changes,
    refuse_disagreement,
    refuse_repeats,
    refuse_strangers,
)
from categorylab.datasets.table_file import Table, read_table, widened
from categorylab.datasets.table_people import YES_NO
from categorylab.datasets.table_values import choices, has_values, numbers, respelled
from categorylab.store import responses
from categorylab.tasks.interface import DataFile, Task

_TRIAL = ["participant", "trial"]
_LARGEST_INTEGER = 2**31 - 1
_OTHER_MEANING = "If the column means something else, rename it."


def task_rows(
    bundle: Bundle, task: Task, contents: Contents
) -> tuple[dict[str, pd.DataFrame], list[Table]]:
    """By the store's table, with `participant` for its session; and the tables that were read."""
    files, reading = task.data_files(), contents.reading
    main = files[reading.file]
    table = widened(reading.table, [column.name for column in main.columns])
    rest = [column for column in main.columns if column.name not in reading.rows]
    rows = reading.to_store(table, reading.rows.join(_values(table, main, rest)))
    rows = rows.sort_values(["participant", *_keys(main)])
    found, read = {main.table: rows}, [table]

    for name, file in files.items():
        if name in response_roles(task) or not (given := bundle.get(name)):
            continue
        other = read_table(given, ["participant", *(column.name for column in file.columns)])
        read.append(other)
        if not other.cells.empty:
            found[file.table] = _other_rows(other, file, contents)
            if file.table == main.per_trial:
                refuse_strangers(table, rows, other.name, found[file.table], _TRIAL)
                of_trial = rows.filter(["participant", *_own_columns(file.table, main.table)])
                same = of_trial.assign(trial=rows["trial"])
                refuse_disagreement(table, same, other.name, found[file.table], _TRIAL)

    if main.per_trial:
        shared = rows.columns.intersection(_own_columns(main.per_trial, main.table))
        for column in shared:
            refuse_changes(table, rows, column, _TRIAL)
        trials = rows[[*_TRIAL, *shared]].drop_duplicates(_TRIAL).set_index(_TRIAL)
        if main.per_trial in found:
            trials = found[main.per_trial].set_index(_TRIAL).combine_first(trials)
        found[main.per_trial] = trials.reset_index()
    by_table = {file.table: file for file in files.values()}
    return {name: _placed(by_table[name], rows) for name, rows in found.items()}, read


def _keys(file: DataFile) -> list[str]:
    return [column.name for column in file.columns if column.key]


def _own_columns(table: str, other: str) -> list[str]:
    return [
        name for name in responses.value_types(table) if name not in responses.value_types(other)
    ]


def _other_rows(table: Table, file: DataFile, contents: Contents) -> pd.DataFrame:
    needed = [c.name for c in file.columns if c.name in responses.required_columns(file.table)]
    table.require(["participant", *needed], "Use the file as it was exported, or remove it.")
    rows = participants_of(table, contents).join(_values(table, file, file.columns))
    refuse_repeats(table, rows, _keys(file))
    return rows


def _values(table: Table, file: DataFile, columns: Sequence[Column]) -> pd.DataFrame:
    types = responses.value_types(file.per_trial or file.table) | responses.value_types(file.table)
    needed = responses.required_columns(file.table)
    values = {
        column.name: _read(table, column, types[column.name], optional=column.name not in needed)
        for column in columns
        if column.name in types and (column.name in needed or has_values(table, column.name))
    }
    return pd.DataFrame(values, table.cells.index)


def _read(table: Table, column: Column, kind: type, *, optional: bool) -> "pd.Series[Any]":
    name = column.name
    if kind is bool:
        return choices(table, name, YES_NO, f"Use 1 or 0. {_OTHER_MEANING}", optional=optional)
    if kind is int:
        return numbers(
            table,
            name,
            lambda value: value.is_integer() and abs(value) <= _LARGEST_INTEGER,
            f"Give a whole number. {_OTHER_MEANING}",
            optional=optional,
        ).astype("Int64")
    if kind is float:
        unit = ("ms", 1) if name.endswith("_ms") else ("%", 100)
        fix = f"Give a number. {_OTHER_MEANING}"
        return numbers(table, name, lambda _: True, fix, optional=optional, unit=unit)

    def matching(text: str) -> str:
        if not re.fullmatch(column.pattern, text):
            raise ValueError
        return text

    fix = f"An export has this there: {column.description} {RESTORE} {_OTHER_MEANING}"
    return respelled(table, name, matching, fix, optional=optional)


def _placed(file: DataFile, rows: pd.DataFrame) -> pd.DataFrame:
    """With what orders and identifies a row in the store, and nothing that it has no column for."""
    running = rows.groupby("participant").cumcount() + 1
    rows = rows.assign(step=running if file.per_trial else rows[_keys(file)[0]], line=running)
    types = responses.value_types(file.table)
    rows = rows.filter(["participant", *types])
    return rows.astype({name: "Int64" for name in rows.columns[1:] if types[name] in (int, bool)})
