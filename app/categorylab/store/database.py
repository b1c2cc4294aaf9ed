"""Opening the database, and transactions on it."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

import sqlalchemy as sa

from categorylab.errors import InputError
from categorylab.settings import Settings
from categorylab.store import backup_files, sqlite
from categorylab.store.backend import Backend
from categorylab.store.failures import DamagedError, UnavailableError
from categorylab.store.room import Room

Connection = sa.Connection
Row = sa.Row[*tuple[Any, ...]]
logger = logging.getLogger("categorylab.database")


class Database:
    """One per process: neither its connections nor its lock may cross a fork.

    Whatever touches it raises `UnavailableError` while it is out of reach or the disk is full.
    """

    def __init__(self, settings: Settings, *, create: bool = False, wait: bool = False) -> None:
        """With `wait`, a database that is out of reach is waited for, however long it takes."""
        self.is_sqlite = settings.database_url is None
        if create:
            settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.room = Room(settings.home.resolve())
        self._backend = backend_for(settings, self.room, create=create)
        # The file, or PostgreSQL's address without user and password.
        self.path = self._backend.location
        # Writers take turns, so they can share a connection and its cache of pages.
        self._writer: Connection | None = None
        try:
            self._open(wait)
        except BaseException:
            self.close()
            raise

    def _open(self, wait: bool) -> None:
        told = False
        while True:
            try:
                with self._explained():
                    return self._backend.migrate()
            except UnavailableError as error:
                if not wait or isinstance(error, DamagedError):
                    raise InputError(error.in_full()) from None
                if not told:
                    logger.warning("Waiting for the database. %s", error.in_full())
                told = True
                time.sleep(0.5)

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """A consistent snapshot, which holds up no writer."""
        with self._explained(), self._backend.engine.connect() as connection:
            _begin(connection, self._backend.begin_read)
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """The only writer until it ends: on disk if it ends normally, and undone if not."""
        with self._backend.turn():
            try:
                writer = self._writer = self._writer or self._backend.engine.connect()
                _begin(writer, self._backend.begin_write)
                yield writer
                self._backend.commit(writer)
            except BaseException:
                with self._explained():
                    self._undo()
                    raise

    def _undo(self) -> None:
        if self._writer is None:
            return
        self._writer.rollback()
        if not self._writer.invalidated:
            # After a failed commit, SQLAlchemy takes the transaction for ended. SQLite may not.
            self._writer.connection.rollback()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sa.exc.DBAPIError as error:
            if passing := self._backend.unavailable(error):
                raise passing from None
            raise
        except sa.exc.TimeoutError:  # No connection came free.
            raise UnavailableError("The server is too busy just now.") from None

    def scrub(self) -> bool:
        """Remove what deleted rows left in the database's files. Call it outside a transaction.

        False if that has to wait, for a long reader, a lull or room: call it again later.
        """
        with self._explained():
            return self._backend.scrub()

    def size(self) -> int:
        """In bytes. No backup is larger."""
        with self._explained():
            return self._backend.size()

    def back_up(self, path: Path) -> None:
        """Write a snapshot as a SQLite file, whichever database this is."""
        with self._explained():
            backup_files.write(path, self._backend.copy_to)

    def close(self) -> None:
        if self._writer is not None:
            self._writer.close()
        self._backend.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _begin(connection: Connection, statement: str) -> None:
    try:
        connection.exec_driver_sql(statement)
    except sa.exc.DBAPIError as error:
        if not error.connection_invalidated:
            raise
        # The database has restarted since this connection was last used.
        connection.rollback()
        connection.exec_driver_sql(statement)


def backend_for(settings: Settings, room: Room, *, create: bool) -> Backend:
    if settings.database_url is None:
        return sqlite.SQLite(settings.home, room, create)
    try:
        from categorylab.store.postgres import Postgres
    except ImportError:
        raise InputError(
            "CATEGORYLAB_DATABASE_URL is set, but PostgreSQL's driver is not installed. "
            "Install it with: pip install 'psycopg[binary]'"
        ) from None
    return Postgres(settings.database_url.get_secret_value(), room, create)
