"""Sessions: one participant's run through one study."""

from collections import Counter
from collections.abc import Iterable

import sqlalchemy as sa

from categorylab.store.database import Connection, Row
from categorylab.store.tables.erasures import erasures
from categorylab.store.tables.sessions import interruptions, plans, sessions
from categorylab.store.tables.studies import studies
from categorylab.validation import Json

# Built once, since every trial runs them.
_BY_TOKEN = (
    sa.select(sessions, plans.c.plan, studies.c.definition)
    .join_from(sessions, plans)
    .join(studies)
    .where(sessions.c.token == sa.bindparam("token"))
)
_INSERT = sessions.insert().returning(sessions.c.id)
_UPDATE = sessions.update().where(sessions.c.id == sa.bindparam("session_id"))
_HIGHEST = [
    sa.select(sa.func.max(table.c.participant)).filter_by(
        study_id=sa.bindparam("study_id"), kind=sa.bindparam("kind")
    )
    for table in (sessions, erasures)
]
UNFINISHED = sessions.c.status.in_(["active", "screened_out", "stopped"])


def belonging_to(study_id: int, kind: str) -> sa.ColumnElement[bool]:
    return (sessions.c.study_id == study_id) & (sessions.c.kind == kind)


def holds_place(now: float | sa.BindParameter[float]) -> sa.ColumnElement[bool]:
    held = sessions.c.task_done | (sessions.c.place_until > now)
    return held & sessions.c.excluded_by.is_(None)


# Finishers pile up, so they are counted from an index alone, without reading their rows.
_HOLDERS = [
    sa.select(sessions.c.cell, sa.func.count())
    .filter_by(study_id=sa.bindparam("study_id"), kind=sa.bindparam("kind"))
    .where(holding)
    .group_by(sessions.c.cell)
    for holding in (
        (sessions.c.status == "finished") & sessions.c.excluded_by.is_(None),
        UNFINISHED & holds_place(sa.bindparam("now")),
    )
]
_OTHER_HOLDERS = [
    query.where(sessions.c.cell == sa.bindparam("cell"), sessions.c.id != sa.bindparam("id"))
    for query in _HOLDERS
]


def state_at(now: float) -> sa.Label[str]:
    # Nobody tells us that they have left, so `dropped` is derived, and ends if they come back.
    idle = (sessions.c.status == "active") & (sessions.c.place_until <= now)
    return sa.case((idle, "dropped"), else_=sessions.c.status).label("state")


def by_token(connection: Connection, token: str) -> Row | None:
    """The session, with its plan and its study's definition."""
    return connection.execute(_BY_TOKEN, {"token": token}).first()


def token_for_nonce(connection: Connection, nonce: str) -> str | None:
    return connection.scalars(sa.select(sessions.c.token).where(sessions.c.nonce == nonce)).first()


def numbered(connection: Connection, study_id: int, kind: str, participant: int) -> Row | None:
    """As `by_token`."""
    own = belonging_to(study_id, kind) & (sessions.c.participant == participant)
    token = connection.scalar(sa.select(sessions.c.token).where(own))
    return by_token(connection, token) if token else None


def highest_number(connection: Connection, study_id: int, kind: str) -> int:
    """Of any participant, erased or not. There are no more participants than this."""
    own = {"study_id": study_id, "kind": kind}
    return max(connection.scalar(query, own) or 0 for query in _HIGHEST)


def add(connection: Connection, study_id: int, kind: str, plan: Json, **values: object) -> int:
    """Returns the new session's id."""
    participant = highest_number(connection, study_id, kind) + 1
    session_id: int = connection.execute(
        _INSERT,
        {"study_id": study_id, "kind": kind, "participant": participant, **values},
    ).scalar_one()
    connection.execute(plans.insert(), {"session_id": session_id, "plan": plan})
    return session_id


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


def places_taken(connection: Connection, study_id: int, kind: str, now: float) -> dict[str, int]:
    """By cell."""
    values = {"study_id": study_id, "kind": kind, "now": now}
    taken: Counter[str] = Counter()
    for query in _HOLDERS:
        taken.update(dict(connection.execute(query, values).all()))
    return taken


def others_in_cell(connection: Connection, session: Json, now: float) -> int:
    """How many of the places in its cell are held by other sessions."""
    values = {name: session[name] for name in ("id", "study_id", "kind", "cell")} | {"now": now}
    found = (connection.execute(query, values) for query in _OTHER_HOLDERS)
    return sum(people for rows in found for _, people in rows)


def extend_places(connection: Connection, held_at: float, seconds: float) -> None:
    connection.execute(
        sessions.update()
        .where(sessions.c.status == "active", sessions.c.place_until > held_at)
        .values(place_until=sessions.c.place_until + seconds)
    )


def listing(connection: Connection, study_id: int, kind: str, now: float) -> Iterable[Row]:
    """Sessions with their state and number of interruptions, in order."""
    interrupted = sa.select(sa.func.count()).where(interruptions.c.session_id == sessions.c.id)
    return connection.execute(
        sa.select(sessions, state_at(now), interrupted.scalar_subquery().label("interruptions"))
        .where(belonging_to(study_id, kind))
        .order_by(sessions.c.participant)
    )
