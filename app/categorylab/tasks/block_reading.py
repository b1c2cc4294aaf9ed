"""Reads the columns of a file of trials that all tasks in blocks have."""

from collections.abc import Sequence

import pandas as pd

from categorylab.datasets.table_checks import counted
from categorylab.datasets.table_file import Table, quoted
from categorylab.datasets.table_people import YES_NO
from categorylab.datasets.table_values import choices, has_values, numbers
from categorylab.reports.phrases import listed
from categorylab.tasks.blocks import Blocked

COLUMNS = ["block", "trial", "label", "response", "correct", "rt_ms"]


def read_trials(
    table: Table, design: Blocked, categories: Sequence[str], answers: Sequence[str]
) -> pd.DataFrame:
    """`answers` are those of label and response that it has. With both, `correct` can be absent."""
    last = design.blocks * design.trials_per_block
    trial = counted(table, "trial", last)
    block = (trial - 1) // design.trials_per_block + 1
    if has_values(table, "block"):
        stated = counted(table, "block", design.blocks)
        table.refuse(
            stated != block,
            lambda row: (
                f"trial {trial[row]} is in block {stated[row]}, but the design's blocks of "
                f"{design.trials_per_block} put it in block {block[row]}. Count trials from 1 to "
                f"{last} across blocks, or use the design that the data came from."
            ),
        )
    trials = pd.DataFrame({"block": block, "trial": trial})
    trials = trials.join(_answers(table, categories, answers))
    if has_values(table, "rt_ms"):
        fix = "Give milliseconds, 0 or more, or leave it empty."
        trials["rt_ms"] = numbers(
            table, "rt_ms", lambda ms: ms >= 0, fix, optional=True, unit=("ms", 1)
        )
    return trials


def _answers(table: Table, categories: Sequence[str], columns: Sequence[str]) -> pd.DataFrame:
    codes = {str(code): code for code in range(len(categories))}
    names = {name: code for code, name in enumerate(categories)}
    meanings = codes | names
    if codes.keys() & names.keys():
        # With categories named 1 and 2, say, a file uses codes or names throughout.
        coded = all(table.cells[column].str.strip().isin(codes).all() for column in columns)
        meanings = codes if coded else names
    fix = f"Use {listed(codes)}, or {listed(names)}; remove the row if the trial was not answered."
    answers = pd.DataFrame(
        {column: choices(table, column, meanings, fix) for column in columns}, table.cells.index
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
