"""Creating, finding, opening and closing studies."""

import re
import secrets
import time
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from categorylab.errors import InputError
from categorylab.store import studies
from categorylab.store.database import Connection, Row
from categorylab.studies.definition import Definition

Status = Literal["draft", "open", "paused", "closed", "archived"]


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


@lru_cache(maxsize=128)
def stored_definition(stored: str) -> Definition:
    """Cached by content, so it is never stale."""
    return Definition.model_validate_json(stored)


def _study(row: Row) -> Study:
    return Study(row.id, row.name, row.status, row.pilot_secret, stored_definition(row.definition))


def find(connection: Connection, **match: object) -> Study | None:
    row = studies.find(connection, **match)
    return _study(row) if row else None


def newest_first(connection: Connection) -> list[Study]:
    return [_study(row) for row in studies.newest_first(connection)]


def named(connection: Connection, name: str) -> Study:
    study = find(connection, name=name)
    if study is None:
        names = ", ".join(other.name for other in newest_first(connection)) or "no studies"
        raise InputError(
            f"There is no study '{name}' in {connection.engine.url.database}, which holds {names}."
        )
    return study


def create(connection: Connection, name: str, definition: Definition) -> Study:
    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,59}", name):
        raise InputError(
            "A study's name goes into its link: use up to 60 lower-case letters, digits, "
            "hyphens and underscores, starting with a letter or digit."
        )
    if studies.find(connection, name=name):
        raise InputError(f"There is already a study named '{name}'.")
    row = studies.add(
        connection,
        name=name,
        definition=definition.spelled_out().model_dump_json(),
        status="draft",
        pilot_secret=secrets.token_urlsafe(18),
        created_at=time.time(),
    )
    return _study(row)


def set_status(connection: Connection, study: Study, status: Status) -> None:
    """Closing stops admissions only: whoever has started can finish."""
    studies.update(connection, study.id, status=status)
