"""Opening the database, and transactions on it."""

import sqlite3
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Self

import sqlalchemy as sa
from pydantic_core import from_json, to_json

from categorylab.errors import InputError
from categorylab.settings import Settings
from categorylab.store.migrate import upgrade

if sys.platform != "win32":
    import fcntl

Connection = sa.Connection
Row = sa.Row[*tuple[Any, ...]]


class Database:
    """One per process: neither its connections nor its lock may cross a fork."""

    def __init__(self, settings: Settings, *, create: bool = False) -> None:
        self.path = settings.home.resolve() / "categorylab.sqlite"
        if not create and not self.path.exists():
            raise InputError(
                f"There is no database at {self.path}. "
                "Set CATEGORYLAB_HOME to the folder that the server uses."
            )
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # It holds keys and participants' data. SQLite gives its log the same permissions.
        if not self.path.exists():
            self.path.touch(mode=0o600)
        self._engine = sa.create_engine(
            sa.URL.create("sqlite", database=str(self.path)),
            connect_args={"timeout": 30, "isolation_level": None},
            max_overflow=-1,
            # Every trial reads its session's plan, and this parser is the faster by far.
            json_deserializer=from_json,
            json_serializer=lambda value: to_json(value).decode(),
            hide_parameters=True,  # Errors are logged, and parameters include tokens.
        )
        sa.event.listen(self._engine, "connect", _make_durable)
        self._thread_lock = threading.Lock()
        self._lock_file = self.path.with_suffix(".lock").open("a")
        # Writers take turns, so they can share a connection and its cache of pages.
        with self._turn():
            self._writer = self._engine.connect()
        try:
            with self.write() as connection:
                upgrade(connection, self.path)
        except BaseException:
            self.close()
            raise

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """A consistent snapshot, which holds up no writer."""
        with self._engine.connect() as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """The only writer until it ends: on disk if it ends normally, and undone if not."""
        with self._turn():
            try:
                self._writer.exec_driver_sql("BEGIN IMMEDIATE")
                yield self._writer
                self._writer.commit()
            except BaseException:
                self._writer.rollback()
                # After a failed commit, SQLAlchemy takes the transaction for ended. SQLite may not.
                self._writer.connection.rollback()
                raise

    @contextmanager
    def _turn(self) -> Iterator[None]:
        # Writers queue here because SQLite's own busy handler sleeps and retries, which is slow.
        with self._thread_lock:
            if sys.platform == "win32":
                yield
            else:
                fcntl.flock(self._lock_file, fcntl.LOCK_EX)
                try:
                    yield
                finally:
                    fcntl.flock(self._lock_file, fcntl.LOCK_UN)

    def close(self) -> None:
        self._writer.close()
        self._engine.dispose()
        self._lock_file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _make_durable(connection: sqlite3.Connection, _record: object) -> None:
    connection.executescript(
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON"
    )
