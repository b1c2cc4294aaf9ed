"""SQLite: one file in the data folder."""

import sqlite3
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import IO

import sqlalchemy as sa

from categorylab.errors import InputError
from categorylab.store import backup_files, migrate
from categorylab.store.backend import ENGINE_OPTIONS, Backend
from categorylab.store.failures import DISK_FULL, DamagedError, UnavailableError
from categorylab.store.room import RESERVE_BYTES, Room
from categorylab.store.tables import REVISION
from categorylab.store.tables.sessions import sessions

if sys.platform != "win32":
    import fcntl

_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")
# A file up to this size is rewritten in well under a second. A larger one waits for a lull.
_QUICK_TO_REWRITE_BYTES = 20_000_000
_LULL_SECONDS = 120
_READERS_WAIT_SECONDS = 0.1


def file_in(home: Path) -> Path:
    return home.resolve() / "categorylab.sqlite"


def require_file(home: Path) -> None:
    if not file_in(home).exists():
        raise InputError(
            f"There is no database at {file_in(home)}. "
            "Set CATEGORYLAB_HOME to the folder that the server uses."
        )


def claim(home: Path, *, alone: bool = False) -> IO[str]:
    """Marks the database as in use, until the result is closed or the process ends."""
    file = file_in(home).with_suffix(".in-use").open("a")
    if sys.platform != "win32":  # Windows itself refuses to replace a file that is open.
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB if alone else fcntl.LOCK_SH)
        except BlockingIOError:
            file.close()
            raise InputError(f"{file_in(home)} is in use. Stop the server first.") from None
    return file


def require_closed(file: Path) -> None:
    """For programs that make no `claim`, such as the first release's server."""
    with closing(sqlite3.connect(file, timeout=1)) as connection:
        try:
            connection.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname.startswith("SQLITE_BUSY"):
                raise InputError(
                    f"{file} is open in another program, such as an earlier release's server. "
                    "Stop that first."
                ) from None


def snapshot(source: Path, empty_file: Path) -> None:
    """Consistent whatever is being written, and without any deleted bytes."""
    with closing(sqlite3.connect(source, timeout=30)) as connection:
        connection.execute("VACUUM INTO ?", [str(empty_file)])


class SQLite(Backend):
    location: Path
    begin_read = "BEGIN"
    begin_write = "BEGIN IMMEDIATE"

    def __init__(self, home: Path, room: Room, create: bool) -> None:
        self.location = file_in(home)
        if not create:
            require_file(home)
        self._room = room
        if room.free_bytes() < RESERVE_BYTES / 8:
            room.ran_out()  # Even reading needs a little room.
        self._claim = claim(home)
        # It holds keys and participants' data. SQLite gives its log the same permissions.
        if not self.location.exists():
            self.location.touch(mode=0o600)
        self.engine = sa.create_engine(
            sa.URL.create("sqlite", database=str(self.location)),
            connect_args={"timeout": 30, "isolation_level": None},
            max_overflow=-1,
            **ENGINE_OPTIONS,
        )
        sa.event.listen(self.engine, "connect", _configure)
        self._thread_lock = threading.Lock()
        self._lock_file = self.location.with_suffix(".lock").open("a")

    @contextmanager
    def turn(self) -> Iterator[None]:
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

    def commit(self, writer: sa.Connection) -> None:
        writer.commit()

    def unavailable(self, error: sa.exc.DBAPIError) -> UnavailableError | None:
        name, detail = getattr(error.orig, "sqlite_errorname", ""), f"{self.location}: {error.orig}"
        # A quota or a limit on file sizes shows as a failed write.
        if name in ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE"):
            self._room.ran_out()
            return UnavailableError(DISK_FULL, detail)
        if name.startswith(("SQLITE_IOERR", "SQLITE_BUSY", "SQLITE_CANTOPEN", "SQLITE_READONLY")):
            return UnavailableError("The database cannot be used just now.", detail)
        if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            return DamagedError("The database is damaged. Restore a backup.", detail)
        return None

    def migrate(self) -> None:
        with self.turn():
            with self.engine.connect() as connection:
                revision = migrate.usable_revision(connection, self.location)
            if revision == REVISION:
                return
            if revision:
                self.engine.dispose()
                require_closed(self.location)
                backup_files.before_upgrade(self.location, revision, self.size(), self.copy_to)
            self._upgrade()

    def _upgrade(self) -> None:
        with self.engine.connect() as connection:
            # Altering a table drops and remakes it, which would cascade to all that refers to it.
            connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
            try:
                connection.exec_driver_sql(self.begin_write)
                migrate.upgrade(connection)
                if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                    raise InputError(f"{self.location} has rows that refer to missing ones.")
                connection.commit()
            finally:
                connection.invalidate()  # So that it is not used again with the keys off.

    def scrub(self) -> bool:
        # `secure_delete` zeroes a deleted row, but not copies left behind when it moved between
        # pages, nor what earlier releases deleted. Only rewriting the file removes those.
        with self.engine.connect() as connection:
            last_seen = connection.scalar(sa.select(sa.func.max(sessions.c.last_seen_at))) or 0
        connect = partial(sqlite3.connect, self.location, timeout=_READERS_WAIT_SECONDS)
        try:
            with closing(connect()) as connection, self.turn():
                if not _empty_log(connection):
                    return False
                size = self.location.stat().st_size
                busy = size > _QUICK_TO_REWRITE_BYTES and time.time() - last_seen < _LULL_SECONDS
                if busy or self._room.free_bytes() < 2 * size + RESERVE_BYTES:
                    return False
                connection.executescript("PRAGMA secure_delete=ON; VACUUM")
                return _empty_log(connection)
        except sqlite3.OperationalError:  # No room after all. The file is as it was.
            return False

    def size(self) -> int:
        files = (self.location, *backup_files.logs_of(self.location))
        return sum(file.stat().st_size for file in files if file.exists())

    def copy_to(self, empty_file: Path) -> None:
        snapshot(self.location, empty_file)

    def close(self) -> None:
        super().close()
        self._lock_file.close()
        self._claim.close()


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.executescript(";".join(f"PRAGMA {pragma}" for pragma in _PRAGMAS))


def _empty_log(connection: sqlite3.Connection) -> bool:
    blocked, _, _ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    return not blocked
