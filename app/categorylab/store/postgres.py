"""PostgreSQL, which servers on several machines can share."""

import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psycopg
import sqlalchemy as sa
from psycopg.conninfo import conninfo_to_dict

from categorylab.errors import InputError
from categorylab.store import migrate, postgres_types, transfer
from categorylab.store.backend import ENGINE_OPTIONS, Backend
from categorylab.store.failures import DISK_FULL, UnavailableError
from categorylab.store.room import Room
from categorylab.store.tables import REVISION, metadata

_WRITE_LOCK = int.from_bytes(b"category")
# Where the address does not say otherwise: a machine that vanishes is noticed within a minute.
_PATIENCE = {"connect_timeout": 5, "keepalives_idle": 20, "tcp_user_timeout": 30_000}
# PostgreSQL gives no error code with a refused connection, only these words.
_WRONG_ADDRESS = ("authentication failed", "no password supplied", "does not exist", "pg_hba.conf")


def _parameters(url: str) -> dict[str, Any]:
    scheme, _, rest = url.strip().partition("://")
    try:
        if scheme.removesuffix("+psycopg") in ("postgres", "postgresql"):
            found = conninfo_to_dict(f"postgresql://{rest}")
            # A bare @ or / in a password puts the rest of it into parts that we show.
            if "@" not in "".join(str(found.get(part)) for part in ("host", "port", "dbname")):
                return found
    except psycopg.ProgrammingError:  # Its message repeats the address, password and all.
        pass
    raise InputError(
        "CATEGORYLAB_DATABASE_URL must look like postgresql://USER:PASSWORD@HOST/DATABASE. "
        "In the password, write @ as %40, / as %2F and % as %25."
    )


class Postgres(Backend):
    begin_read = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
    # Each later statement sees all that earlier holders of the lock committed. The time limit
    # frees the lock if its holder's machine is cut off.
    begin_write = (
        "BEGIN ISOLATION LEVEL READ COMMITTED; "
        "SET LOCAL idle_in_transaction_session_timeout = '60s'; "
        f"SELECT pg_advisory_xact_lock({_WRITE_LOCK})"
    )

    def __init__(self, url: str, room: Room, create: bool) -> None:
        given = _parameters(url)
        port = f":{given['port']}" if "port" in given else ""
        self.location = f"postgresql://{given.get('host', '')}{port}/{given.get('dbname', '')}"
        self._room = room
        self._create = create
        self._thread_lock = threading.Lock()
        ours = {"application_name": f"categorylab {secrets.token_hex(4)}", "autocommit": True}
        self.engine = sa.create_engine(
            sa.URL.create("postgresql+psycopg", database=given.get("dbname")),
            connect_args=_PATIENCE | given | ours | {"client_encoding": "utf8"},
            # PostgreSQL allows 100 connections by default, which is to be enough for two servers.
            pool_size=5,
            max_overflow=2,
            pool_timeout=8,
            **ENGINE_OPTIONS,
        )
        postgres_types.adapt(self.engine)
        sa.event.listen(self.engine, "connect", _configure)
        sa.event.listen(self.engine, "handle_error", _drop_details)

    @contextmanager
    def turn(self) -> Iterator[None]:
        with self._thread_lock:
            yield

    def commit(self, writer: sa.Connection) -> None:
        # After a failed statement, PostgreSQL answers COMMIT by silently rolling back.
        if writer.connection.driver_connection.info.transaction_status.name != "INTRANS":  # type: ignore[union-attr]
            raise RuntimeError("A statement failed in this transaction, so it cannot be stored.")
        writer.commit()

    def unavailable(self, error: sa.exc.DBAPIError) -> UnavailableError | None:
        code = getattr(error.orig, "sqlstate", None) or ""
        detail = f"{self.location}: {error.orig}"
        if code == "53100":
            self._room.ran_out()
            return UnavailableError(DISK_FULL, detail)
        # No connection; a clash; out of resources; shutting down; a failing disk; idle too long.
        passing = code.startswith(("08", "40", "53", "55P03", "57", "58", "25P03"))
        if passing or (not code and isinstance(error.orig, psycopg.OperationalError)):
            return UnavailableError("The database cannot be reached just now.", detail)
        return None

    def migrate(self) -> None:
        try:
            with self.engine.connect() as connection:
                if connection.scalar(sa.text("SHOW server_encoding")) != "UTF8":
                    raise InputError(f"{self.location} must be created with the encoding UTF8.")
                revision = migrate.usable_revision(connection, self.location)
                if not revision and not self._create:
                    raise InputError(
                        f"There is no categorylab database at {self.location}. "
                        "Set CATEGORYLAB_DATABASE_URL as it is set for the server."
                    )
                if revision != REVISION:
                    connection.exec_driver_sql(self.begin_write)
                    migrate.upgrade(connection)  # Does nothing if another server was first.
                    self.commit(connection)
        except sa.exc.DBAPIError as error:
            said = str(error.orig)
            refused = error.statement is None and any(words in said for words in _WRONG_ADDRESS)
            if refused or isinstance(error.orig, psycopg.errors.InsufficientPrivilege):
                raise InputError(
                    f"{self.location} refused us: {said}. CATEGORYLAB_DATABASE_URL must name a "
                    "database that exists, the user who owns it, and that user's password."
                ) from None
            raise

    def scrub(self) -> bool:
        # Frees deleted rows for reuse. PostgreSQL has no way to overwrite them, or its log.
        with self.engine.connect() as connection:
            tables = ", ".join(f'"{name}"' for name in metadata.tables)
            connection.exec_driver_sql(f"VACUUM (SKIP_LOCKED, TRUNCATE false) {tables}")
        return True

    def size(self) -> int:
        with self.engine.connect() as connection:
            query = sa.select(sa.func.pg_database_size(sa.func.current_database()))
            return int(connection.execute(query).scalar_one())

    def copy_to(self, empty_file: Path) -> None:
        with self.engine.connect() as connection:
            connection.exec_driver_sql(self.begin_read)
            transfer.into_file(connection, empty_file)


def others_are_connected(connection: sa.Connection) -> bool:
    """Whether any other categorylab process, on any machine, has the database open."""
    query = (
        "SELECT count(*) > 0 FROM pg_stat_activity WHERE datname = current_database() "
        "AND starts_with(application_name, 'categorylab ') "
        "AND application_name <> current_setting('application_name')"
    )
    return bool(connection.scalar(sa.text(query)))


def _drop_details(context: sa.engine.ExceptionContext) -> None:
    # Errors are logged, and their lines after the first quote rows, with tokens and answers.
    for error in (context.original_exception, context.sqlalchemy_exception):
        if isinstance(error, psycopg.Error | sa.exc.DBAPIError) and error.args:
            error.args = (str(error.args[0]).strip().partition("\n")[0],)


def _configure(connection: psycopg.Connection, _record: object) -> None:
    # An acknowledged trial must be on the disk, however the server was tuned.
    connection.execute(
        "SELECT set_config('synchronous_commit', 'on', false) "
        "WHERE current_setting('synchronous_commit') = 'off'"
    )
