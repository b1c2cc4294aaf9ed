"""Sessions: one participant's run through one study."""

from collections.abc import Iterable, Sequence

import sqlalchemy as sa

from categorylab.store.database import Connection, Row
from categorylab.store.tables import interruptions, plans, sessions, studies
from categorylab.validation import Json

# Built once, since every trial runs them.
_BY_TOKEN = (
    sa.select(sessions, plans.c.plan, studies.c.definition)
    .join_from(sessions, plans)
    .join(studies)
    .where(sessions.c.token == sa.bindparam("token"))
)
_UPDATE = sessions.update().where(sessions.c.id == sa.bindparam("session_id"))


def belonging_to(study_id: int, kind: str) -> sa.ColumnElement[bool]:
    return (sessions.c.study_id == study_id) & (sessions.c.kind == kind)


def _holds_place(now: float) -> sa.ColumnElement[bool]:
    return sessions.c.task_done | (sessions.c.place_until > now)


def _state(now: float) -> sa.Label[str]:
    # Nobody tells us that they have left, so `dropped` is derived, and ends if they come back.
    idle = (sessions.c.status == "active") & (sessions.c.place_until <= now)
    return sa.case((idle, "dropped"), else_=sessions.c.status).label("state")


def by_token(connection: Connection, token: str) -> Row | None:
    """The session, with its plan and its study's definition."""
    return connection.execute(_BY_TOKEN, {"token": token}).first()


def token_for_nonce(connection: Connection, nonce: str) -> str | None:
    return connection.scalars(sa.select(sessions.c.token).where(sessions.c.nonce == nonce)).first()


def add(connection: Connection, study_id: int, kind: str, plan: Json, **values: object) -> None:
    highest = sa.select(sa.func.max(sessions.c.participant)).where(belonging_to(study_id, kind))
    participant = (connection.scalar(highest) or 0) + 1
    session_id = connection.scalar(
        sessions.insert().returning(sessions.c.id),
        {"study_id": study_id, "kind": kind, "participant": participant, **values},
    )
    connection.execute(plans.insert(), {"session_id": session_id, "plan": plan})


def update(connection: Connection, session_id: int, values: Json) -> None:
    connection.execute(_UPDATE, {"session_id": session_id, **values})


def add_interruption(connection: Connection, session: Row, now: float) -> None:
    connection.execute(
        interruptions.insert().values(
            session_id=session.id,
            step=session.step,
            trials=session.trials,
            last_seen_at=session.last_seen_at,
            resumed_at=now,
        )
    )


def places_taken(
    connection: Connection, study_id: int, kind: str, now: float, *, but: int | None = None
) -> dict[str, int]:
    query = (
        sa.select(sessions.c.cell, sa.func.count())
        .where(belonging_to(study_id, kind), _holds_place(now), sessions.c.id != but)
        .group_by(sessions.c.cell)
    )
    return dict(connection.execute(query).all())


def extend_places(connection: Connection, held_at: float, seconds: float) -> None:
    connection.execute(
        sessions.update()
        .where(sessions.c.status == "active", sessions.c.place_until > held_at)
        .values(place_until=sessions.c.place_until + seconds)
    )


def count_by_state(connection: Connection, study_id: int, now: float) -> Sequence[Row]:
    """Rows of kind, cell, state and people."""
    state = _state(now)
    return connection.execute(
        sa.select(sessions.c.kind, sessions.c.cell, state, sa.func.count().label("people"))
        .where(sessions.c.study_id == study_id)
        .group_by(sessions.c.kind, sessions.c.cell, state)
    ).all()


def listing(
    connection: Connection, study_id: int, kind: str, now: float, *, latest: int | None = None
) -> Iterable[Row]:
    """Sessions with their state and number of interruptions: all in order, or the latest first."""
    interrupted = sa.select(sa.func.count()).where(interruptions.c.session_id == sessions.c.id)
    return connection.execute(
        sa.select(sessions, _state(now), interrupted.scalar_subquery().label("interruptions"))
        .where(belonging_to(study_id, kind))
        .order_by(sessions.c.participant.desc() if latest else sessions.c.participant)
        .limit(latest)
    )
