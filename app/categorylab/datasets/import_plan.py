"""Reads and checks all of a bundle, before anything is stored."""

import time
from collections.abc import Hashable
from typing import NamedTuple

import pandas as pd

from categorylab.datasets import import_answers
from categorylab.datasets import shared_columns as shared
from categorylab.datasets.bundle import Bundle
from categorylab.datasets.contents import read_bundle, unread_files
from categorylab.datasets.import_people import Person, erased_counts, listed_details, sessions_for
from categorylab.datasets.import_rows import task_rows
from categorylab.datasets.table_file import Table, quoted
from categorylab.datasets.table_header import squashed
from categorylab.studies.definition import Definition

_MOST_NAMES_SHOWN = 30


class ImportPlan(NamedTuple):
    # By their id in the file, which is what `participant` holds in `rows`.
    people: dict[Hashable, Person]
    # By table of the store.
    rows: dict[str, pd.DataFrame]
    erased: list[tuple[str, str, int, int]]
    # What the researcher should know: above all, what was left out.
    remarks: list[str]


def plan_import(bundle: Bundle, definition: Definition) -> ImportPlan:
    task = definition.task
    contents = read_bundle(bundle, task)
    rows, tables = task_rows(bundle, task, contents)
    details, with_demographics = None, 0
    if contents.listing:
        details, listing = listed_details(contents.listing)
        with_demographics = len(tables)
        tables.append(listing)
    if file := bundle.get(shared.ANSWERS):
        rows["answers"], table = import_answers.from_file(file, contents)
        tables.append(table)
    else:
        found = import_answers.from_columns(tables[with_demographics], definition)
        rows["answers"], tables[with_demographics] = found
    people = sessions_for(task, contents, details, time.time())

    remarks = _left_out(bundle, definition, tables)
    if any(person.origin["label"] for person in people.values()):
        remarks.append(
            "Participants are numbered here. The file's own ids are in the column imported_as of "
            "the export's participants.csv."
        )
    if definition.exclusions.in_words() and "status" not in contents.dataset.participants:
        remarks.append("The design's exclusion rules were not applied to the file.")
    return ImportPlan(people, rows, erased_counts(task, contents), remarks)


def _left_out(bundle: Bundle, definition: Definition, tables: list[Table]) -> list[str]:
    # Each file of an export repeats these.
    repeated = {squashed(c.name) for c in (*shared.WHO, *definition.task.factors, shared.EXCLUDED)}
    remarks = []
    for table in tables:
        if names := [name for name in table.unread_columns() if squashed(name) not in repeated]:
            remarks.append(f"These columns of {table.name} were not imported: {_listed(names)}.")
    if others := unread_files(bundle, definition.task):
        remarks.append(f"These files were not imported: {_listed(others)}.")
    return remarks


def _listed(names: list[str]) -> str:
    more = len(names) - _MOST_NAMES_SHOWN
    return ", ".join(map(quoted, names[:_MOST_NAMES_SHOWN])) + f" and {more} more" * (more > 0)
