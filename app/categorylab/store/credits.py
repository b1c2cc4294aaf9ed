"""Course credit that finishers are owed. Each is known by its `study_id` and `participant`."""

from collections import Counter
from collections.abc import Sequence

import sqlalchemy as sa

from categorylab.store.database import Connection, Row
from categorylab.store.tables.recruitment import credits
from categorylab.store.tables.sessions import sessions

AFRESH = {"status": "waiting", "attempts": 0, "next_try_at": 0}
GRANTED = {"status": "granted", "problem": None, "person": None}


def ask_for(connection: Connection, study_id: int, participant: int, person: str | None) -> None:
    own = {"study_id": study_id, "participant": participant, "person": person}
    connection.execute(credits.insert().values(**own, **AFRESH))


def numbered(connection: Connection, study_id: int, participant: int) -> Row | None:
    query = sa.select(credits).filter_by(study_id=study_id, participant=participant)
    return connection.execute(query).first()


def next_due(connection: Connection, now: float) -> Row | None:
    due = sa.select(credits).where(credits.c.status == "waiting", credits.c.next_try_at <= now)
    return connection.execute(due.order_by(credits.c.next_try_at).limit(1)).first()


def update(connection: Connection, credit: Row, **values: object) -> None:
    """Granted credit stays granted."""
    own = credits.update().filter_by(study_id=credit.study_id, participant=credit.participant)
    connection.execute(own.where(credits.c.status != "granted").values(values))


def forget_codes(connection: Connection, study_id: int) -> None:
    connection.execute(credits.update().filter_by(study_id=study_id).values(person=None))


def in_trouble(connection: Connection, study_id: int) -> Sequence[Row]:
    """Those that have failed, or wait for another try, and whether each still `has_session`."""
    session = sa.exists().where(
        sessions.c.study_id == credits.c.study_id,
        sessions.c.kind == "live",
        sessions.c.participant == credits.c.participant,
    )
    return connection.execute(
        sa.select(credits, session.label("has_session"))
        .where(credits.c.study_id == study_id, credits.c.problem.is_not(None))
        .order_by(credits.c.participant)
    ).all()


def count_by_status(connection: Connection, study_id: int) -> Counter[str]:
    query = sa.select(credits.c.status, sa.func.count()).filter_by(study_id=study_id)
    return Counter(dict(connection.execute(query.group_by(credits.c.status)).all()))
