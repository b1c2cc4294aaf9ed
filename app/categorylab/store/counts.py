"""Head counts. Finishers, who pile up, are counted from an index without reading their rows."""

from collections.abc import Sequence

import sqlalchemy as sa

from categorylab.store.database import Connection, Row
from categorylab.store.sessions import UNFINISHED, belonging_to, holds_place, state_at
from categorylab.store.tables.sessions import sessions

_PEOPLE = sa.func.count().label("people")


def headline(connection: Connection, study_id: int, now: float) -> Row:
    """How many live people have finished and are active, and how many each kind has."""

    def count(name: str, kind: str, *conditions: sa.ColumnElement[bool]) -> sa.Label[int]:
        query = sa.select(sa.func.count()).where(belonging_to(study_id, kind), *conditions)
        return query.scalar_subquery().label(name)

    return connection.execute(
        sa.select(
            count("finished", "live", sessions.c.status == "finished"),
            count("active", "live", sessions.c.status == "active", sessions.c.place_until > now),
            *(count(kind, kind) for kind in ("live", "imported", "simulated")),
        )
    ).one()


def started(connection: Connection, study_id: int) -> Sequence[Row]:
    """Rows of status, kind, cell and people, which is the index's own order."""
    groups = sessions.c["status", "kind", "cell"]
    query = sa.select(*groups, _PEOPLE).where(sessions.c.study_id == study_id).group_by(*groups)
    return connection.execute(query).all()


def finished(connection: Connection, study_id: int) -> Sequence[Row]:
    """Rows of kind, cell, excluded_by and people."""
    groups = sessions.c["kind", "cell", "excluded_by"]
    return connection.execute(
        sa.select(*groups, _PEOPLE)
        .where(sessions.c.study_id == study_id, sessions.c.status == "finished")
        .group_by(*groups)
    ).all()


def unfinished(
    connection: Connection, study_id: int, kinds: Sequence[str], now: float
) -> Sequence[Row]:
    """Rows of kind, cell, excluded_by, state, whether a place is held, and people."""
    each = (
        sa.select(
            *sessions.c["kind", "cell", "excluded_by"],
            state_at(now),
            holds_place(now).label("holds_place"),
        )
        # Without the kinds, SQLite passes over the index and reads every row.
        .where(sessions.c.study_id == study_id, UNFINISHED, sessions.c.kind.in_(kinds))
        .subquery()
    )
    return connection.execute(sa.select(each, _PEOPLE).group_by(*each.c)).all()


def departures(connection: Connection, study_id: int, kind: str, now: float) -> Sequence[Row]:
    """Rows of step, trials, state and people, for those who left before the end."""
    each = (
        sa.select(sessions.c.step, sessions.c.trials, state_at(now))
        .where(belonging_to(study_id, kind), UNFINISHED)
        .subquery()
    )
    query = sa.select(each, _PEOPLE).where(each.c.state != "active").group_by(*each.c)
    return connection.execute(query).all()


def latest_durations(connection: Connection, study_id: int, kind: str, most: int) -> list[float]:
    """Seconds from consent to the end, of the finishers who came last."""
    return list(
        connection.scalars(
            sa.select(sessions.c.finished_at - sessions.c.started_at)
            .where(belonging_to(study_id, kind), sessions.c.finished_at.is_not(None))
            .order_by(sessions.c.participant.desc())
            .limit(most)
        ).all()
    )
