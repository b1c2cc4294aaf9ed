"""Answers to questions: from answers.csv, or from columns named after demographic questions."""

import pandas as pd

from categorylab.datasets.contents import Contents, participants_of
from categorylab.datasets.given_file import GivenFile
from categorylab.datasets.shared_columns import ANSWER, SECTIONS
from categorylab.datasets.table_checks import refuse_changes, refuse_repeats
from categorylab.datasets.table_file import Table, read_table, widened
from categorylab.datasets.table_header import squashed
from categorylab.datasets.table_people import YES_NO
from categorylab.datasets.table_values import (
    ZERO_DECIMALS,
    choices,
    identifiers,
    notes,
    numbers,
    respelled,
    texts,
)
from categorylab.studies.definition import Definition

_COLUMNS = ["participant", *(column.name for column in ANSWER)]
_ATTEMPTS = range(1, 1000)


def from_file(file: GivenFile, contents: Contents) -> tuple[pd.DataFrame, Table]:
    table = read_table(file, _COLUMNS)
    table.require(_COLUMNS, "Use the file as it was exported, or remove it.")
    if table.cells.empty:
        return pd.DataFrame(columns=_COLUMNS), table
    sections = {name: name for name in SECTIONS}
    rows = participants_of(table, contents).assign(
        section=choices(table, "section", sections, f"Use {', '.join(SECTIONS)}."),
        attempt=numbers(table, "attempt", _ATTEMPTS.__contains__, "Count from 1.").astype(int),
        question=respelled(table, "question", _name, "Give the question's name in the design."),
        correct=choices(table, "correct", YES_NO, "Use 1 or 0.", optional=True).astype("Int64"),
        answer=texts(table, "answer"),
    )
    refuse_repeats(table, rows, ["section", "attempt", "question"])
    return rows.assign(step=rows.groupby(_COLUMNS[:3], sort=False).ngroup()), table


def _name(text: str) -> str:
    if not 0 < len(text) <= 60:
        raise ValueError
    return text


def from_columns(table: Table, definition: Definition) -> tuple[pd.DataFrame, Table]:
    """Someone's answer may be on any or all of their rows."""
    unread = {*map(squashed, table.unread_columns())}
    in_header = {*map(squashed, table.header)}
    names = [
        question.name
        for question in definition.demographics
        # A column that has been read already means something else.
        if squashed(question.name) in unread or squashed(question.name) not in in_header
    ]
    table = widened(table, names)
    participant = identifiers(table, "participant")
    found = [pd.DataFrame(columns=["participant", "question", "answer"])]
    for name in filter(table.__contains__, names):
        rows = pd.DataFrame({"participant": participant, name: notes(table, name)}).dropna()
        # pandas writes ages as 31.0 once one is missing.
        rows[name] = rows[name].astype("str").str.strip().str.replace(ZERO_DECIMALS, "", regex=True)
        refuse_changes(table, rows, name, ["participant"])
        given = rows.drop_duplicates("participant").rename(columns={name: "answer"})
        found.append(given.assign(question=name))
    return pd.concat(found).assign(section="demographics", attempt=1, step=0), table
