"""A study's versions, numbered from 1. The last is the current one."""

from typing import NamedTuple

from categorylab.store import versions
from categorylab.store.database import Connection
from categorylab.studies.catalog import Study, stored_definition
from categorylab.studies.changes import Change, between
from categorylab.studies.definition import Definition


class Entry(NamedTuple):
    number: int
    definition: Definition
    # The edit that made it. The first version has none.
    saved_at: float | None = None
    saved_by: str = ""
    changes: tuple[Change, ...] = ()


def definition_at(connection: Connection, study: Study, number: int) -> Definition | None:
    if row := versions.latest(connection, study.id, number=number):
        return stored_definition(row.definition)
    return study.definition if number == versions.current_number(connection, study.id) else None


def entry(connection: Connection, study: Study, number: int) -> Entry | None:
    definition = definition_at(connection, study, number)
    if definition is None:
        return None
    replaced = versions.latest(connection, study.id, number=number - 1)
    if replaced is None:
        return Entry(number, definition)
    made = between(stored_definition(replaced.definition), definition)
    return Entry(number, definition, replaced.replaced_at, replaced.replaced_by, tuple(made))


def number_with_wording(connection: Connection, study: Study, texts_version: str) -> int | None:
    """The last, which has the design that every remaining session was run with."""
    if texts_version == study.definition.texts_version:
        return versions.current_number(connection, study.id)
    row = versions.latest(connection, study.id, texts_version=texts_version)
    return row.number if row else None
