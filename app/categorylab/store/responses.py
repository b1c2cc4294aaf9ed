"""What participants did: each task's trials, and answers to questions."""

from collections.abc import Iterable, Sequence
from functools import cache

import sqlalchemy as sa

from categorylab.store.database import Connection, Row
from categorylab.store.sessions import belonging_to
from categorylab.store.tables import metadata, sessions
from categorylab.validation import Json


@cache
def _insert(table: str) -> sa.Insert:
    return metadata.tables[table].insert()


@cache
def _amend(table: str) -> sa.Update:
    rows = metadata.tables[table]
    return rows.update().where(
        rows.c.session_id == sa.bindparam("of_session"), rows.c.step == sa.bindparam("of_step")
    )


def add(connection: Connection, table: str, row: Json) -> None:
    connection.execute(_insert(table), row)


def amend(connection: Connection, table: str, session_id: int, step: int, values: Json) -> None:
    connection.execute(_amend(table), {"of_session": session_id, "of_step": step, **values})


def stream(
    connection: Connection, table: str, study_id: int, kind: str, columns: Sequence[str]
) -> Iterable[Row]:
    """Rows of participant, cell and `columns`, in order, with true and false as 1 and 0."""
    rows = metadata.tables[table]
    wanted = [rows.c[name] for name in columns]
    plain = [sa.cast(c, sa.Integer) if isinstance(c.type, sa.Boolean) else c for c in wanted]
    return connection.execute(
        sa.select(sessions.c.participant, sessions.c.cell, *plain)
        .join_from(sessions, rows)
        .where(belonging_to(study_id, kind))
        .order_by(sessions.c.participant, rows.c.step),
        execution_options={"yield_per": 1000},
    )
