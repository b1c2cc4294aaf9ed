"""A study's data as tidy CSV, streamed so that memory does not grow with the study."""

import csv
import io
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import UTC, datetime
from functools import partial
from itertools import chain, islice
from operator import attrgetter
from typing import NamedTuple

from categorylab.datasets.columns import Column
from categorylab.datasets.spreadsheet import as_text
from categorylab.store import responses, sessions
from categorylab.store.database import Connection, Row
from categorylab.studies.catalog import Study
from categorylab.studies.files import to_toml
from categorylab.tasks.interface import DataFile


def file_names(study: Study) -> list[str]:
    shared = ("participants.csv", "answers.csv", "codebook.csv", "design.toml")
    return [*study.definition.task.data_files(), *shared]


class _Table(NamedTuple):
    columns: Sequence[Column]
    # Called only when the file is wanted: the codebook needs the columns alone.
    rows: Callable[[], Iterable[Sequence[object]]]


def _iso(seconds: float | None) -> str | None:
    return None if seconds is None else f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%dT%H:%M:%SZ}"


_WHO = (
    Column("participant", "Number of the participant, in order of consent within their kind."),
    Column("kind", "live, preview, simulated or imported."),
)
_SESSION: dict[Column, Callable[[Row], object]] = {
    Column("status", "finished, active, dropped (gone idle) or screened_out."): attrgetter("state"),
    Column("trials", "Number of trials stored."): attrgetter("trials"),
    Column("complete", "1 if every trial is stored, 0 if not."): lambda row: int(row.task_done),
    Column("completion_code", "The code shown at the end."): attrgetter("completion_code"),
    Column("started_at", "Time of consent, UTC."): lambda row: _iso(row.started_at),
    Column("finished_at", "Time the code was issued, UTC."): lambda row: _iso(row.finished_at),
    Column("interruptions", "Reloads, new tabs and returns."): attrgetter("interruptions"),
    Column("over_quota", "1 if they came back late to a full cell."): lambda row: int(
        row.over_quota
    ),
    Column("simulated_model", "The model that a bot played."): attrgetter("simulated_model"),
    Column("software_version", "Version of categorylab."): attrgetter("software_version"),
    Column("texts_version", "Hash of the wording that they saw."): attrgetter("texts_version"),
    Column("excluded_by", "rule or hand if excluded from analyses."): attrgetter("excluded_by"),
    Column("exclusion_reason", "Why they are excluded."): attrgetter("exclusion_reason"),
}
_ANSWER = (
    Column("section", "demographics, comprehension or closing."),
    Column("attempt", "Attempt at the comprehension check; 1 in other sections."),
    Column("question", "The question's name in the design."),
    Column("correct", "1 or 0 for a comprehension question, otherwise empty."),
    Column("answer", "As given. Text that starts with =, +, - or @ has an apostrophe put first."),
)


def _tables(connection: Connection, study: Study, kind: str) -> dict[str, _Table]:
    task = study.definition.task
    levels = {
        cell: [factors[column.name] for column in task.factors]
        for cell, factors in task.cells().items()
    }

    def task_rows(file: DataFile) -> Iterator[Sequence[object]]:
        names = file.stored or [column.name for column in file.columns]
        stored = responses.stream(connection, file.table, study.id, kind, names, file.per_trial)
        for participant, cell, *values in stored:
            yield [participant, kind, *levels[cell], *file.convert(values)]

    def participants() -> Iterator[Sequence[object]]:
        for row in sessions.listing(connection, study.id, kind, time.time()):
            yield [row.participant, kind, *levels[row.cell], *(of(row) for of in _SESSION.values())]

    def answers() -> Iterator[Sequence[object]]:
        names = [column.name for column in _ANSWER]
        stored = responses.stream(connection, "answers", study.id, kind, names)
        for participant, _, *values, answer in stored:
            is_number = answer.removeprefix("-").isdigit()
            yield [participant, kind, *values, answer if is_number else as_text(answer)]

    def codebook() -> Iterator[Sequence[object]]:
        return ([name, *column] for name, table in data.items() for column in table.columns)

    data = {
        name: _Table([*_WHO, *task.factors, *file.columns], partial(task_rows, file))
        for name, file in task.data_files().items()
    }
    data |= {
        "participants.csv": _Table([*_WHO, *task.factors, *_SESSION], participants),
        "answers.csv": _Table([*_WHO, *_ANSWER], answers),
    }
    headings = [Column(name, "") for name in ("file", "column", "description")]
    return data | {"codebook.csv": _Table(headings, codebook)}


def stream_file(connection: Connection, study: Study, kind: str, name: str) -> Iterator[bytes]:
    """One of `file_names`, in chunks of UTF-8."""
    if name == "design.toml":
        yield to_toml(study.definition).encode()
        return
    if name == "answers.csv":
        # Excel reads UTF-8 only after this mark. The other files are plain ASCII.
        yield b"\xef\xbb\xbf"
    table = _tables(connection, study, kind)[name]
    rows = chain([[column.name for column in table.columns]], table.rows())
    while batch := list(islice(rows, 1000)):
        text = io.StringIO()
        csv.writer(text).writerows(batch)
        yield text.getvalue().encode()
