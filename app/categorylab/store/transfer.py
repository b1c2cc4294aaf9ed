"""Copies every row between SQLite and PostgreSQL. Both must have this release's schema."""

import sqlite3
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from categorylab.errors import InputError
from categorylab.store import migrate
from categorylab.store.tables import metadata


def _batches(source: sa.Connection, table: sa.Table) -> Iterator[Sequence[Any]]:
    # JSON goes as the text that is stored, so that `null` and a missing value stay apart.
    columns = [sa.cast(c, sa.Text) if isinstance(c.type, sa.JSON) else c for c in table.c]
    large = any(isinstance(column.type, sa.LargeBinary) for column in table.c)
    options = {"yield_per": 10 if large else 1000}
    yield from source.execute(sa.select(*columns), execution_options=options).partitions()


def _with_columns(table: sa.Table) -> str:
    names = ", ".join(f'"{column.name}"' for column in table.c)
    return f'"{table.name}" ({names})'


def into_file(source: sa.Connection, empty_file: Path) -> None:
    engine = sa.create_engine(sa.URL.create("sqlite", database=str(empty_file)))
    try:
        with engine.begin() as target:
            migrate.upgrade(target)
            raw = target.connection.cursor()
            for table in metadata.sorted_tables:
                marks = ", ".join("?" * len(table.c))
                for rows in _batches(source, table):
                    raw.executemany(f"INSERT INTO {_with_columns(table)} VALUES ({marks})", rows)
    except sa.exc.OperationalError as error:
        if isinstance(error.orig, sqlite3.Error):  # The file's, and no outage of the source.
            raise error.orig from None
        raise
    finally:
        engine.dispose()


def _copy_in(source: sa.Connection, target: sa.Connection, table: sa.Table) -> None:
    cursor: Any = target.connection.cursor()
    try:
        with cursor.copy(f"COPY {_with_columns(table)} FROM STDIN") as copy:
            for rows in _batches(source, table):
                for row in rows:
                    copy.write_row(row)
    except target.dialect.loaded_dbapi.Error as error:
        cause = str(error).partition("\n")[0]
        raise InputError(f"PostgreSQL did not take {table.name}: {cause}") from None


def into_postgres(source: sa.Connection, target: sa.Connection) -> None:
    """In place of all that is there, as part of the target's transaction."""
    target.exec_driver_sql("TRUNCATE " + ", ".join(f'"{name}"' for name in metadata.tables))
    for table in metadata.sorted_tables:
        _copy_in(source, target, table)
        if (key := table.autoincrement_column) is not None:
            sequence = target.scalar(
                sa.select(sa.func.pg_get_serial_sequence(table.name, key.name))
            )
            highest = target.scalar(sa.select(sa.func.max(key))) or 0
            # Unlike setval, this is undone with the transaction.
            target.exec_driver_sql(f"ALTER SEQUENCE {sequence} RESTART WITH {highest + 1}")
        target.exec_driver_sql(f'ANALYZE "{table.name}"')
