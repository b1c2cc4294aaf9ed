"""Looks at a database without creating, upgrading or changing anything."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

import sqlalchemy as sa

from categorylab.errors import InputError
from categorylab.settings import Settings
from categorylab.store import migrate, sqlite
from categorylab.store.database import Connection, backend_for
from categorylab.store.room import Room


class Inspection(NamedTuple):
    location: Path | str
    # Empty if there is no categorylab database there.
    revision: str
    damage: list[str]


@contextmanager
def reading(file: Path) -> Iterator[Connection]:
    """A SQLite file that exists, as it is. What cannot be read raises InputError."""
    options = {"mode": "rw", "uri": "true"}
    url = sa.URL.create("sqlite", database=file.resolve().as_uri(), query=options)
    try:
        with sa.create_engine(url, poolclass=sa.NullPool).connect() as connection:
            yield connection
    except sa.exc.DBAPIError as error:
        raise InputError(str(error.orig)) from None


def of_file(file: Path) -> Inspection:
    try:
        with reading(file) as connection:
            found = connection.exec_driver_sql("PRAGMA integrity_check(5)").scalars().all()
            damage = [line for line in found if line != "ok"]
            if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                damage.append("some rows refer to rows that are missing")
            return Inspection(file, migrate.revision_of(connection), damage)
    except InputError as error:
        return Inspection(file, "", [str(error)])


def of_installation(settings: Settings) -> Inspection:
    """Raises InputError if PostgreSQL cannot be reached, or refuses us."""
    if settings.database_url is None:
        file = sqlite.file_in(settings.home)
        return of_file(file) if file.exists() else Inspection(file, "", [])
    with closing(backend_for(settings, Room(settings.home), create=False)) as backend:
        try:
            with backend.engine.connect() as connection:
                return Inspection(backend.location, migrate.revision_of(connection), [])
        except sa.exc.DBAPIError as error:
            raise InputError(f"{backend.location} cannot be used: {error.orig}") from None
