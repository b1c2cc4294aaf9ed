"""Reads a file of trials, or of block accuracies, and checks it against a design."""

from pathlib import Path

import pandas as pd

from categorylab.datasets.dataset import Dataset
from categorylab.datasets.table_file import Table, quoted, read_table
from categorylab.datasets.table_people import OTHER_DESIGN, YES_NO, participant_and_kind
from categorylab.datasets.table_values import choices, has_values, numbers
from categorylab.tasks.classification import authors_format
from categorylab.tasks.classification.design import LEG_KINDS, ClassificationDesign

_WHO = ["participant", "structure", "dimensions"]
_FEATURES = [f"feature_{number}" for number in range(1, LEG_KINDS + 1)]
_COLUMNS = [
    *_WHO,
    *["kind", "timer", "block", "accuracy", "trial", "label", "response", "correct", "rt_ms"],
    *_FEATURES,
    authors_format.RECORD_COLUMN,
]
_FORMATS = (
    "A file needs participant, structure and dimensions; then block and accuracy for one row a "
    "block, or trial, label and response (or trial and correct) for one row a trial."
)


def read_file(path: Path, design: ClassificationDesign) -> Dataset:
    table = read_table(path, _COLUMNS)
    if authors_format.RECORD_COLUMN in table and "participant" not in table:
        table = authors_format.unpack(table)

    by_trial = "trial" in table or ("accuracy" not in table and "response" in table)
    if by_trial:
        scored = "correct" in table and not ("label" in table and "response" in table)
        table.require([*_WHO, "trial", *([] if scored else ["label", "response"])], _FORMATS)
    else:
        table.require([*_WHO, "block", "accuracy"], _FORMATS)

    who = _who(table, design)
    rows = who.join(_trials(table, design, who) if by_trial else _blocks(table, design))
    unit = "trial" if by_trial else "block"
    _refuse_repeats(table, rows, unit)
    rows = rows.sort_values(["participant", unit], ignore_index=True)
    participants = rows[who.columns].drop_duplicates("participant", ignore_index=True)
    return Dataset(path.name, participants, rows)


def _who(table: Table, design: ClassificationDesign) -> pd.DataFrame:
    """The columns that describe the participant, and so must agree on all their rows."""
    who = participant_and_kind(table)
    names = {structure.name: structure.name for structure in design.structures}
    who["structure"] = choices(
        table, "structure", names, f"The design has {', '.join(names)}. {OTHER_DESIGN}"
    )
    who["dimensions"] = numbers(
        table,
        "dimensions",
        lambda value: value in design.dimensions,
        f"The design has {', '.join(map(str, design.dimensions))}. {OTHER_DESIGN}",
    ).astype(int)
    if has_values(table, "timer"):
        meanings = YES_NO | {"on": 1, "off": 0, "timer": 1, "no timer": 0}
        who["timer"] = choices(table, "timer", meanings, "Use 1 for on and 0 for off.")

    first_row = who.index.to_series().groupby(who["participant"], sort=False).transform("first")
    for column in who.columns[1:]:
        if has_values(table, column):
            _refuse_changes(table, who, column, first_row)
    return who


def _refuse_changes(
    table: Table, who: pd.DataFrame, column: str, first_row: "pd.Series[int]"
) -> None:
    values, cells = who[column], table.cells[column]
    table.refuse(
        values != values.loc[first_row].set_axis(values.index),
        lambda row: (
            f"participant {quoted(who['participant'][row])} has {column} {quoted(cells[row])} "
            f"here but {quoted(cells[first_row[row]])} on line {table.line(first_row[row])}. "
            "Correct one, or give different people different ids."
        ),
    )


def _counted(table: Table, column: str, last: int) -> "pd.Series[int]":
    fix = f"The design counts {column}s from 1 to {last}. {OTHER_DESIGN}"
    return numbers(table, column, lambda n: n.is_integer() and 1 <= n <= last, fix).astype(int)


def _blocks(table: Table, design: ClassificationDesign) -> pd.DataFrame:
    block = _counted(table, "block", design.blocks)
    fix = (
        "Give the share correct from 0 to 1, as 0.6 or 60%, or remove the row if the block "
        "was not done."
    )
    accuracy = numbers(table, "accuracy", lambda share: 0 <= share <= 1, fix, unit=("%", 100))
    return pd.DataFrame({"block": block, "accuracy": accuracy})


def _trials(table: Table, design: ClassificationDesign, who: pd.DataFrame) -> pd.DataFrame:
    trial = _counted(table, "trial", design.trials)
    block = (trial - 1) // design.trials_per_block + 1
    if has_values(table, "block"):
        stated = _counted(table, "block", design.blocks)
        table.refuse(
            stated != block,
            lambda row: (
                f"trial {trial[row]} is in block {stated[row]}, but the design's blocks of "
                f"{design.trials_per_block} put it in block {block[row]}. Count trials from 1 to "
                f"{design.trials} across blocks, or use the design that the data came from."
            ),
        )
    trials = pd.DataFrame({"block": block, "trial": trial}).join(_answers(table, design))
    if has_values(table, "rt_ms"):
        fix = "Give milliseconds, 0 or more, or leave it empty."
        trials["rt_ms"] = numbers(
            table, "rt_ms", lambda ms: ms >= 0, fix, optional=True, unit=("ms", 1)
        )
    for number, column in enumerate(_FEATURES, 1):
        if has_values(table, column):
            trials[column] = _feature(table, column, who["dimensions"] >= number)
    return trials


def _answers(table: Table, design: ClassificationDesign) -> pd.DataFrame:
    first, second = (category.name for category in design.categories)
    codes, names = {"0": 0, "1": 1}, {first: 0, second: 1}
    columns = [column for column in ("label", "response") if column in table]
    categories = codes | names
    if codes.keys() & names.keys():
        # With categories named 1 and 2, say, a file uses codes or names throughout.
        coded = all(table.cells[column].str.strip().isin(codes).all() for column in columns)
        categories = codes if coded else names
    fix = f"Use 0 and 1, or {first} and {second}; remove the row if the trial was not answered."
    answers = pd.DataFrame(
        {column: choices(table, column, categories, fix) for column in columns}, table.cells.index
    )
    if len(columns) < 2:
        return answers.assign(correct=_stated_correct(table))

    answers["correct"] = (answers["label"] == answers["response"]).astype(int)
    if has_values(table, "correct"):
        cells = table.cells
        table.refuse(
            _stated_correct(table) != answers["correct"],
            lambda row: (
                f"correct is {quoted(cells['correct'][row])}, but label is "
                f"{quoted(cells['label'][row])} and response is {quoted(cells['response'][row])}. "
                "Make them agree, or remove the correct column."
            ),
        )
    return answers


def _stated_correct(table: Table) -> "pd.Series[int]":
    meanings = YES_NO | {"correct": 1, "incorrect": 0, "right": 1, "wrong": 0}
    return choices(table, "correct", meanings, "Use 1 for a right answer and 0 for a wrong one.")


def _feature(table: Table, column: str, shown: "pd.Series[bool]") -> "pd.Series[int]":
    values = choices(table, column, {"0": 0, "1": 1}, "Use 0 or 1.", optional=True)
    table.refuse(
        values.notna() != shown,
        lambda row: (
            f"{column} is {quoted(table.cells[column][row]) if not shown[row] else 'empty'}, but "
            f"dimensions is {quoted(table.cells['dimensions'][row])}. Fill in exactly that many "
            "features, or remove the feature columns."
        ),
    )
    return values.astype("Int8")


def _refuse_repeats(table: Table, rows: pd.DataFrame, unit: str) -> None:
    def problem(row: int) -> str:
        participant, number = rows["participant"][row], rows[unit][row]
        first = rows.index[(rows["participant"] == participant) & (rows[unit] == number)][0]
        counting = ", and count trials across blocks" if unit == "trial" else ""
        return (
            f"participant {quoted(participant)} already has {unit} {number}, on line "
            f"{table.line(first)}. Keep one row a {unit}, give different people different "
            f"ids{counting}."
        )

    table.refuse(rows.duplicated(["participant", unit]), problem)
