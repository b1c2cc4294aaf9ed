"""Course credit that finishers are owed."""

from collections import Counter
from collections.abc import Sequence

import sqlalchemy as sa

from categorylab.store.database import Connection, Row
from categorylab.store.tables.recruitment import credits, identities
from categorylab.store.tables.sessions import sessions

_AFRESH = {"status": "waiting", "attempts": 0, "next_try_at": 0}
_WITH_PERSON = (
    sa.select(credits, sessions.c.study_id, sessions.c.participant, identities.c.person)
    .join_from(credits, sessions)
    .join(identities, identities.c.session_id == credits.c.session_id)
)


def ask_for(connection: Connection, session_id: int) -> None:
    connection.execute(credits.insert().values(session_id=session_id, **_AFRESH))


def of_session(connection: Connection, session_id: int) -> Row | None:
    return connection.execute(_WITH_PERSON.where(credits.c.session_id == session_id)).first()


def next_due(connection: Connection, now: float) -> Row | None:
    due = _WITH_PERSON.where(credits.c.status == "waiting", credits.c.next_try_at <= now)
    return connection.execute(due.order_by(credits.c.next_try_at).limit(1)).first()


def update(connection: Connection, session_id: int, **values: object) -> None:
    """Granted credit stays granted."""
    own = credits.update().where(credits.c.session_id == session_id, credits.c.status != "granted")
    connection.execute(own.values(values))


def try_again(connection: Connection, session_id: int) -> None:
    update(connection, session_id, **_AFRESH)


def in_trouble(connection: Connection, study_id: int) -> Sequence[Row]:
    """Those that have failed, or wait for another try."""
    troubled = credits.c.status.in_(["waiting", "failed"]) & credits.c.problem.is_not(None)
    own = _WITH_PERSON.where(troubled, sessions.c.study_id == study_id)
    return connection.execute(own.order_by(sessions.c.participant)).all()


def count_by_status(connection: Connection, study_id: int) -> Counter[str]:
    query = sa.select(credits.c.status, sa.func.count()).join(sessions).filter_by(study_id=study_id)
    return Counter(dict(connection.execute(query.group_by(credits.c.status)).all()))
