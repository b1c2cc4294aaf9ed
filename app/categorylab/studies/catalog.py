"""Creating, finding, revising, opening and closing studies."""

import json
import re
import secrets
import time
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, NamedTuple

from pydantic import ValidationError

from categorylab.errors import InputError
from categorylab.store import activity, studies, versions
from categorylab.store.database import Connection, Row
from categorylab.studies import changes, files
from categorylab.studies.definition import SAVED, WORDED, Definition
from categorylab.studies.following import follow_settings
from categorylab.studies.gaps import gaps_in
from categorylab.studies.mistakes import Path
from categorylab.tasks.registry import TASKS
from categorylab.validation import describe, dotted

Status = Literal["draft", "open", "paused", "closed", "archived"]
_FROZEN = "This cannot change now that the study has participants. To change it, copy the study."


@dataclass(frozen=True)
class Study:
    id: int
    name: str
    status: str
    pilot_secret: str
    definition: Definition

    @property
    def path(self) -> str:
        return f"/s/{self.name}"

    @property
    def pilot_path(self) -> str:
        return f"/pilot/{self.pilot_secret}"

    @property
    def places(self) -> int:
        return self.definition.assignment.quota * len(self.definition.task.cells())


class UnreadableStudyError(InputError):
    """Its task has been removed from this installation, or changed under it."""


class Unreadable(NamedTuple):
    id: int
    name: str
    reason: str


@lru_cache(maxsize=128)
def stored_definition(stored: str) -> Definition:
    """Cached by content, so it is never stale."""
    try:
        return Definition.model_validate_json(stored, context=SAVED)
    except ValidationError as error:
        task = json.loads(stored)["task"]["type"]
        fault = f"no longer takes its settings ({describe(error)})"
        raise UnreadableStudyError(
            f"This study's task, '{task}', {fault if task in TASKS else 'is not registered here'}. "
            "Its data are untouched. Ask whoever runs the server to put the task back as it was."
        ) from None


def definition_for(connection: Connection, session: Row) -> Definition:
    """A live session keeps the wording that it began with, which its `texts_version` names."""
    current = stored_definition(session.definition)
    if session.kind != "live" or session.texts_version == current.texts_version:
        return current
    earlier = versions.latest(connection, session.study_id, texts_version=session.texts_version)
    return _worded_as(session.definition, earlier.definition) if earlier else current


@lru_cache(maxsize=32)
def _worded_as(current: str, earlier: str) -> Definition:
    wording = {name: getattr(stored_definition(earlier), name) for name in WORDED}
    return stored_definition(current).replacing(**wording)


def _study(row: Row) -> Study:
    return Study(row.id, row.name, row.status, row.pilot_secret, stored_definition(row.definition))


def find(connection: Connection, **match: object) -> Study | None:
    row = studies.find(connection, **match)
    return _study(row) if row else None


def newest_first(connection: Connection) -> list[Study]:
    """Without the `unreadable`, so that one of those stops nothing else."""
    return [_study(row) for row in studies.newest_first(connection) if not _fault_in(row)]


def unreadable(connection: Connection) -> list[Unreadable]:
    rows = studies.newest_first(connection)
    return [Unreadable(row.id, row.name, fault) for row in rows if (fault := _fault_in(row))]


def _fault_in(row: Row) -> str | None:
    try:
        stored_definition(row.definition)
    except UnreadableStudyError as error:
        return str(error)
    return None


def named(connection: Connection, name: str) -> Study:
    study = find(connection, name=name)
    if study is None:
        names = ", ".join(other.name for other in newest_first(connection)) or "no studies"
        raise InputError(
            f"There is no study '{name}' in {connection.engine.url.database}, which holds {names}."
        )
    return study


def check_name(connection: Connection, name: str) -> None:
    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,59}", name):
        raise InputError(
            "A study's name goes into its link: use up to 60 lower-case letters, digits, "
            "hyphens and underscores, starting with a letter or digit."
        )
    if studies.find(connection, name=name):
        raise InputError(f"There is already a study named '{name}'.")


def create(connection: Connection, name: str, definition: Definition) -> Study:
    check_name(connection, name)
    row = studies.add(
        connection,
        name=name,
        definition=follow_settings(definition).model_dump_json(),
        status="draft",
        pilot_secret=secrets.token_urlsafe(18),
        created_at=time.time(),
    )
    return _study(row)


def set_status(connection: Connection, study: Study, status: Status) -> None:
    """Closing stops admissions only: whoever has started can finish."""
    studies.update(connection, study.id, status=status)


def is_frozen(connection: Connection, study: Study) -> bool:
    return versions.has_had_participants(connection, study.id)


def objections(connection: Connection, study: Study, after: Definition) -> dict[Path, str]:
    """Why the study, as things stand, cannot take a definition that is valid in itself."""
    before, found = study.definition, {}
    if is_frozen(connection, study):
        found = {each.path: _FROZEN for each in changes.between(before, after) if not each.editable}
        if broken := after.pay.broken_promise(before.pay):
            found.setdefault(("pay",), broken)
    if study.status == "open":
        earlier = gaps_in(before)
        for path, gaps in gaps_in(after).items():
            if gaps != earlier.get(path):
                found[path] = f"The study is open, so fill in {', '.join(gaps)} first."
    return found


def revise(connection: Connection, study: Study, definition: Definition, who: str) -> Study:
    """Replace the definition, keeping the old one. Call it in a write transaction.

    A change to the design itself deletes the pilot participants and results of the old design.
    """
    before, study = study.definition, named(connection, study.name)
    if before != study.definition:
        raise InputError("Someone else has just changed this study. Look again, then try again.")
    after = follow_settings(definition, before)
    made = changes.between(before, after)
    if not made:
        return study
    if refused := objections(connection, study, after):
        labels = {change.path: change.label for change in made}
        first, reason = next(iter(refused.items()))
        raise InputError(f"{labels.get(first, dotted(first))}: {reason}")
    if changes.alter_design(made):
        versions.discard_pilots_and_results(connection, study.id)
    versions.keep_current(connection, study.id, before.texts_version, who)
    studies.update(connection, study.id, definition=after.model_dump_json())
    activity.record(connection, who, study.id, f"Edited the design: {changes.listed(made)}")
    return replace(study, definition=after)


def set_quota(connection: Connection, study: Study, quota: int, who: str) -> Study:
    current = named(connection, study.name)
    fields = current.definition.model_dump()
    fields["assignment"]["quota"] = quota
    return revise(connection, current, files.validate(fields, "The quota"), who)
