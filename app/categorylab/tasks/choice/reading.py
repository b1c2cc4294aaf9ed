"""Reads a file of a choice task's trials, and checks it against a design."""

from collections.abc import Iterable
from functools import partial
from typing import Any

import pandas as pd

from categorylab.datasets.given_file import GivenFile
from categorylab.datasets.reading import Reading
from categorylab.datasets.table_checks import OTHER_DESIGN, refuse_changes, refuse_repeats
from categorylab.datasets.table_file import Table, read_table
from categorylab.datasets.table_people import PEOPLE_COLUMNS, YES_NO, participant_and_kind
from categorylab.datasets.table_values import choices, has_values, numbers, texts
from categorylab.tasks import block_reading
from categorylab.tasks.choice.design import ChoiceDesign
from categorylab.tasks.choice.parts import Variable


def read_file(file: GivenFile, design: ChoiceDesign) -> Reading:
    needed = ["participant", *design.predictors, "trial", "label", "response"]
    needed += [] if design.always_gives_feedback else ["feedback"]
    others = [*block_reading.COLUMNS, "feedback", *(each.name for each in design.extras)]
    table = read_table(file, [*needed, *others, *PEOPLE_COLUMNS]).with_rows()
    table.require(needed, f"A file needs a row for each trial, with {', '.join(needed)}.")

    who = participant_and_kind(table).join(_levels(table, design))
    for column in who.columns[1:]:
        refuse_changes(table, who, column, ["participant"])
    names = [choice.name for choice in design.choices]
    rows = who.join(block_reading.read_trials(table, design, names, ["label", "response"]))
    told = has_values(table, "feedback") or not design.always_gives_feedback
    rows["feedback"] = choices(table, "feedback", YES_NO, "Use 1 or 0.") if told else 1
    for feature in design.features:
        rows[feature.name] = _values(table, feature)
    for extra in design.extras:
        if extra.name in table:
            rows[extra.name] = _values(table, extra, optional=True)
    refuse_repeats(table, rows, ["trial"], ", and count trials across blocks")
    levels, to_store = partial(_levels, design=design), partial(_with_stimuli, design)
    return Reading("trials.csv", table, rows, 1, levels, to_store)


def stimuli_in(rows: pd.DataFrame, variables: Iterable[Variable]) -> list[dict[str, Any]]:
    """One for each row, as it was drawn, without what the file did not give."""
    stimuli: list[dict[str, Any]] = [{} for _ in range(len(rows))]
    for variable in variables:
        if variable.name in rows:
            column = rows[variable.name]
            for stimulus, value, known in zip(stimuli, column, column.notna(), strict=True):
                if known:
                    stimulus[variable.name] = variable.checked(value)
    return stimuli


def _with_stimuli(design: ChoiceDesign, table: Table, rows: pd.DataFrame) -> pd.DataFrame:
    return rows.assign(stimulus=pd.Series(stimuli_in(rows, design.variables), rows.index))


def _levels(table: Table, design: ChoiceDesign) -> pd.DataFrame:
    given = [factor.name for factor in design.factors if factor.name in table]
    levels = {name: _one_of(table, name, getattr(design, name)) for name in given}
    return pd.DataFrame(levels, table.cells.index)


def _one_of(
    table: Table, column: str, values: Iterable[object], *, optional: bool = False
) -> "pd.Series[Any]":
    meanings = {str(value): value for value in values}
    fix = f"The design has {', '.join(meanings)}. {OTHER_DESIGN}"
    # A spreadsheet saves 2.0 as 2, and pandas or R may save True as 1.
    whole = {str(int(v)): v for v in values if isinstance(v, int | float) and v == int(v)}
    return choices(table, column, whole | meanings, fix, optional=optional)


def _values(table: Table, variable: Variable, *, optional: bool = False) -> "pd.Series[Any]":
    name, _, values = variable
    if isinstance(values, tuple):
        return _one_of(table, name, values, optional=optional)
    if values is float:
        return numbers(table, name, lambda _: True, "Give a number.", optional=optional)
    if values is int:
        fix = "Give a whole number of up to 15 digits."
        found = numbers(
            table, name, lambda n: n.is_integer() and abs(n) < 1e15, fix, optional=optional
        )
        return found.astype("Int64")
    written = texts(table, name)
    return written.mask(written == "") if optional else written
