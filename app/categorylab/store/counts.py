"""Head counts. Finishers, who pile up, are counted from an index without reading their rows."""

from collections.abc import Sequence

import sqlalchemy as sa

from categorylab.store.database import Connection, Row
from categorylab.store.sessions import belonging_to, holds_place, state_at
from categorylab.store.tables.erasures import erasures
from categorylab.store.tables.sessions import sessions

_UNFINISHED = sessions.c.status.in_(["active", "screened_out", "stopped"])
_PEOPLE = sa.func.count().label("people")


def finished(connection: Connection, study_id: int) -> Sequence[Row]:
    """Rows of kind, cell, excluded_by and people."""
    groups = sessions.c["kind", "cell", "excluded_by"]
    return connection.execute(
        sa.select(*groups, _PEOPLE)
        .where(sessions.c.study_id == study_id, sessions.c.status == "finished")
        .group_by(*groups)
    ).all()


def unfinished(connection: Connection, study_id: int, now: float) -> Sequence[Row]:
    """Rows of kind, cell, excluded_by, state, whether a place is held, and people."""
    each = (
        sa.select(
            *sessions.c["kind", "cell", "excluded_by"],
            state_at(now),
            holds_place(now).label("holds_place"),
        )
        .where(sessions.c.study_id == study_id, _UNFINISHED)
        .subquery()
    )
    return connection.execute(sa.select(each, _PEOPLE).group_by(*each.c)).all()


def departures(connection: Connection, study_id: int, kind: str, now: float) -> Sequence[Row]:
    """Rows of step, trials, state and people, for those who left before the end."""
    each = (
        sa.select(sessions.c.step, sessions.c.trials, state_at(now))
        .where(belonging_to(study_id, kind), _UNFINISHED)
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


def erased(connection: Connection, study_id: int, kind: str) -> int:
    query = sa.select(_PEOPLE).where(erasures.c.study_id == study_id, erasures.c.kind == kind)
    return connection.execute(query).scalar_one()
