"""What participants did: each task's trials, and answers to questions."""

from collections.abc import Iterable, Sequence
from functools import cache

import sqlalchemy as sa

from categorylab.store.database import Connection, Row
from categorylab.store.sessions import belonging_to
from categorylab.store.tables import metadata
from categorylab.store.tables.sessions import sessions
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


def add(connection: Connection, table: str, *rows: Json) -> None:
    if rows:
        connection.execute(_insert(table), rows)


def amend(connection: Connection, table: str, session_id: int, step: int, values: Json) -> None:
    connection.execute(_amend(table), {"of_session": session_id, "of_step": step, **values})


def value_types(table: str) -> dict[str, type]:
    """int, float, bool or str, by column."""
    return {column.name: column.type.python_type for column in metadata.tables[table].c}


def required_columns(table: str) -> set[str]:
    return {column.name for column in metadata.tables[table].c if not column.nullable}


def any_in(connection: Connection, table: str, study_id: int, kind: str) -> bool:
    theirs = sa.select(sessions.c.id).join(metadata.tables[table])
    return connection.scalar(theirs.where(belonging_to(study_id, kind)).limit(1)) is not None


def stream(
    connection: Connection,
    table: str,
    study_id: int,
    kind: str,
    columns: Sequence[str],
    per_trial: str | None = None,
) -> Iterable[Row]:
    """Rows of participant and `columns`, in order, with true and false as 1 and 0.

    Columns that `table` lacks come from the same trial's row in the table `per_trial`.
    """
    rows = metadata.tables[table]
    source, available = sessions.join(rows), dict(rows.c.items())
    if per_trial:
        trials = metadata.tables[per_trial]
        same_trial = (trials.c.session_id == rows.c.session_id) & (trials.c.trial == rows.c.trial)
        source, available = source.join(trials, same_trial), dict(trials.c.items()) | available
    wanted = [available[name] for name in columns]
    plain = [sa.cast(c, sa.Integer) if isinstance(c.type, sa.Boolean) else c for c in wanted]
    order = [column.name for column in rows.primary_key if column.name != "session_id"]
    return connection.execute(
        sa.select(sessions.c.participant, *plain)
        .select_from(source)
        .where(belonging_to(study_id, kind))
        .order_by(sessions.c.participant, *(rows.c[name] for name in order)),
        execution_options={"yield_per": 1000},
    )
