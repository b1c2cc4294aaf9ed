"""A study's data as tidy CSV, streamed so that memory does not grow with the number of trials."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Literal

from categorylab.datasets import public
from categorylab.datasets import shared_columns as shared
from categorylab.datasets.cells import CellNames
from categorylab.datasets.columns import Column
from categorylab.datasets.csv_text import cells, csv_chunks
from categorylab.datasets.export_people import people
from categorylab.datasets.shared_columns import ANSWERS, CODEBOOK, DESIGN, ERASED, PARTICIPANTS
from categorylab.store import erasures, responses
from categorylab.store.database import Connection
from categorylab.studies.catalog import Study
from categorylab.studies.files import to_toml
from categorylab.tasks.interface import DataFile
from categorylab.validation import Json

Audience = Literal["editor", "viewer", "public"]
# Columns of participants.csv. An imported file's ids may well be a platform's.
_WITHHELD: dict[Audience, set[str]] = {
    "editor": set(),
    "viewer": {"completion_code", "imported_as"},
    "public": {"completion_code", "imported_as", "started_at", "finished_at"},
}


class Export:
    """One kind of participant. The files agree, since a connection reads one snapshot."""

    def __init__(
        self, connection: Connection, study: Study, kind: str, audience: Audience = "editor"
    ) -> None:
        self.study, self.kind, self.audience = study, kind, audience
        self._connection = connection
        self._task = study.definition.task

    @cached_property
    def people(self) -> list[Json]:
        everyone = people(self._connection, self.study, self.kind)
        return list(map(public.person, everyone) if self.audience == "public" else everyone)

    @cached_property
    def erased(self) -> list[Json]:
        names = CellNames(self._task)
        return [
            names.levels(row.cell) | row._asdict() | {"kind": self.kind}
            for row in erasures.by_cell(self._connection, self.study.id, self.kind)
        ]

    @cached_property
    def tables(self) -> dict[str, list[Column]]:
        """The columns of each file of data, by its name."""
        who = [*shared.WHO, *self._task.factors]
        session = [*who, *shared.SESSION]
        if any(person.get("imported_as") for person in self.people):
            session.append(shared.IMPORTED_AS)
        files = _task_files(self._connection, self.study, self.kind)
        tables = {name: [*who, *file.columns, shared.EXCLUDED] for name, file in files.items()} | {
            PARTICIPANTS: [each for each in session if each.name not in _WITHHELD[self.audience]],
            ANSWERS: [*shared.WHO, *shared.ANSWER, shared.EXCLUDED],
        }
        if self.erased:
            tables[ERASED] = [shared.KIND, *self._task.factors, *shared.LOSSES]
        return tables

    def stream(self, name: str) -> Iterator[bytes]:
        """One of `file_names`, in chunks of UTF-8."""
        if name == DESIGN:
            return iter([to_toml(self.study.definition).encode()])
        if name == CODEBOOK:
            described = (
                (table, column.name, column.description)
                for table, columns in self.tables.items()
                for column in columns
            )
            return csv_chunks(["file", "column", "description"], described)
        header = [column.name for column in self.tables[name]]
        if name == ANSWERS:
            return csv_chunks(header, self._answers(), marked=True)
        if name in (PARTICIPANTS, ERASED):
            told = self.erased if name == ERASED else self.people
            rows = [cells(map(each.get, header)) for each in told]
            return csv_chunks(header, rows, marked=not all(str(row).isascii() for row in rows))
        file = self._task.data_files()[name]
        return csv_chunks(header, self._task_rows(file), marked=file.marked)

    def _stored(
        self, table: str, names: Sequence[str], per_trial: str | None = None
    ) -> Iterable[Sequence[object]]:
        return responses.stream(self._connection, table, self.study.id, self.kind, names, per_trial)

    def _task_rows(self, file: DataFile) -> Iterator[Sequence[object]]:
        # Every row says whether it is excluded, for whoever opens this file alone.
        first = [column.name for column in (*shared.WHO, *self._task.factors)]
        ends = {p["participant"]: (cells(map(p.get, first)), p["excluded"]) for p in self.people}
        names = file.stored or [column.name for column in file.columns]
        for row in self._stored(file.table, names, file.per_trial):
            who, excluded = ends[row[0]]
            yield [*who, *file.convert(row[1:]), excluded]

    def _answers(self) -> Iterator[Sequence[object]]:
        excluded = {person["participant"]: person["excluded"] for person in self.people}

        def given() -> Iterator[public.Answer]:
            return map(public.Answer._make, self._stored("answers", public.Answer._fields[1:]))

        released = self.audience == "public"
        for number, *rest in public.answers(self.study.definition, given) if released else given():
            yield [number, self.kind, *cells(rest), excluded[number]]


def _task_files(connection: Connection, study: Study, kind: str) -> dict[str, DataFile]:
    return {
        name: file
        for name, file in study.definition.task.data_files().items()
        if not file.optional or responses.any_in(connection, file.table, study.id, kind)
    }


def file_names(connection: Connection, study: Study, kind: str) -> list[str]:
    erased = [ERASED] if erasures.by_cell(connection, study.id, kind) else []
    return [*_task_files(connection, study, kind), PARTICIPANTS, ANSWERS, *erased, CODEBOOK, DESIGN]


def stream_file(
    connection: Connection, study: Study, kind: str, name: str, audience: Audience = "editor"
) -> Iterator[bytes]:
    return Export(connection, study, kind, audience).stream(name)


def platform_ids(connection: Connection, study: Study, kind: str) -> Iterator[bytes]:
    """The key from participants' numbers to people. It is part of no other export."""
    stored = responses.stream(
        connection, "identities", study.id, kind, ["platform", "person", "visit"]
    )
    rows = (cells([number, kind, *ids]) for number, *ids in stored)
    header = ["participant", "kind", "platform", "platform_id", "visit_id"]
    return csv_chunks(header, rows, marked=True)


def logged(what: str, kind: str) -> str:
    """An export, as the activity log has it."""
    return f"Exported the {what} of the {kind} participants"
