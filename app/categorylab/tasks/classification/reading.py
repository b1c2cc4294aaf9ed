"""Reads a file of trials, or of block accuracies, and checks it against a design."""

from functools import partial

import numpy as np
import pandas as pd

from categorylab.datasets.given_file import GivenFile
from categorylab.datasets.reading import Reading
from categorylab.datasets.table_checks import (
    OTHER_DESIGN,
    counted,
    refuse_changes,
    refuse_length,
    refuse_repeats,
)
from categorylab.datasets.table_file import Table, quoted, read_table
from categorylab.datasets.table_people import PEOPLE_COLUMNS, YES_NO, participant_and_kind
from categorylab.datasets.table_values import choices, has_values, numbers
from categorylab.tasks import block_reading
from categorylab.tasks.classification import authors_format
from categorylab.tasks.classification.columns import UNKNOWN_FEATURE
from categorylab.tasks.classification.design import LEG_KINDS, ClassificationDesign

_WHO = ["participant", "structure", "dimensions"]
_FEATURES = [f"feature_{number}" for number in range(1, LEG_KINDS + 1)]
_COLUMNS = [
    *_WHO,
    *["timer", "accuracy", *block_reading.COLUMNS],
    *[*_FEATURES, *PEOPLE_COLUMNS, authors_format.RECORD_COLUMN],
]
_FORMATS = (
    "A file needs participant, structure and dimensions; then block and accuracy for one row a "
    "block, or trial, label and response (or trial and correct) for one row a trial."
)


def read_file(file: GivenFile, design: ClassificationDesign) -> Reading:
    table = read_table(file, _COLUMNS).with_rows()
    published = authors_format.RECORD_COLUMN in table and "participant" not in table
    if published:
        table = authors_format.unpack(table)

    by_trial = "trial" in table or ("accuracy" not in table and "response" in table)
    if by_trial:
        scored = "correct" in table and not ("label" in table and "response" in table)
        table.require([*_WHO, "trial", *([] if scored else ["label", "response"])], _FORMATS)
    else:
        table.require([*_WHO, "block", "accuracy"], _FORMATS)

    who = participant_and_kind(table).join(_levels(table, design))
    for column in who.columns[1:]:
        refuse_changes(table, who, column, ["participant"])
    rows = who.join(_trials(table, design, who) if by_trial else _blocks(table, design))
    levels = partial(_levels, design=design)
    if by_trial:
        refuse_repeats(table, rows, ["trial"], ", and count trials across blocks")
        return Reading("trials.csv", table, rows, 1, levels, _with_features_joined, not published)
    refuse_repeats(table, rows, ["block"])
    return Reading("blocks.csv", table, rows, design.trials_per_block, levels)


def _levels(table: Table, design: ClassificationDesign) -> pd.DataFrame:
    levels = pd.DataFrame(index=table.cells.index)
    if "structure" in table:
        names = {structure.name: structure.name for structure in design.structures}
        fix = f"The design has {', '.join(names)}. {OTHER_DESIGN}"
        levels["structure"] = choices(table, "structure", names, fix)
    if "dimensions" in table:
        fix = f"The design has {', '.join(map(str, design.dimensions))}. {OTHER_DESIGN}"
        found = numbers(table, "dimensions", design.dimensions.__contains__, fix)
        levels["dimensions"] = found.astype(int)
    if has_values(table, "timer"):
        meanings = YES_NO | {"on": 1, "off": 0, "timer": 1, "no timer": 0}
        levels["timer"] = choices(table, "timer", meanings, "Use 1 for on and 0 for off.")
    return levels


def _blocks(table: Table, design: ClassificationDesign) -> pd.DataFrame:
    block = counted(table, "block", design.blocks)
    fix = (
        "Give the share correct from 0 to 1, as 0.6 or 60%, or remove the row if the block "
        "was not done."
    )
    accuracy = numbers(table, "accuracy", lambda share: 0 <= share <= 1, fix, unit=("%", 100))
    return pd.DataFrame({"block": block, "accuracy": accuracy})


def _trials(table: Table, design: ClassificationDesign, who: pd.DataFrame) -> pd.DataFrame:
    # An export has both columns, even of a study imported from a file that had neither.
    scored = has_values(table, "correct")
    answers = [
        column
        for column in ("label", "response")
        if (has_values(table, column) if scored else column in table)
    ]
    names = [category.name for category in design.categories]
    trials = block_reading.read_trials(table, design, names, answers)
    for number, column in enumerate(_FEATURES, 1):
        if has_values(table, column):
            trials[column] = _feature(table, column, who["dimensions"] >= number)
    return trials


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


def _with_features_joined(table: Table, rows: pd.DataFrame) -> pd.DataFrame:
    for column in rows.columns.intersection(["legs", "positions"]):
        refuse_length(table, rows[column], rows["dimensions"], "features")
    if rows.columns.intersection(_FEATURES).empty:
        return rows
    digits = rows.reindex(columns=_FEATURES).to_numpy(float, na_value=np.nan) + ord("0")
    letters = np.nan_to_num(digits, nan=ord(UNKNOWN_FEATURE)).astype(np.uint8)
    joined = zip(letters, rows["dimensions"], strict=True)
    return rows.assign(features=[row[:count].tobytes().decode() for row, count in joined])
