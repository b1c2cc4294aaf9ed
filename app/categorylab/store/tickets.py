"""Single-use links."""

from collections.abc import Collection, Mapping, Sequence

import sqlalchemy as sa

from categorylab.store.database import Connection, Row
from categorylab.store.tables.erasures import erasures
from categorylab.store.tables.recruitment import identities, tickets
from categorylab.store.tables.sessions import sessions


def add(connection: Connection, study_id: int, hashes: Mapping[str, str]) -> None:
    """`hashes` are by code."""
    rows = [{"study_id": study_id, "code": code, "person_hash": hashes[code]} for code in hashes]
    connection.execute(tickets.insert(), rows)


def exists(connection: Connection, study_id: int, hashed: str) -> bool:
    query = sa.select(tickets.c.id).filter_by(study_id=study_id, person_hash=hashed)
    return connection.scalar(query) is not None


def forget(connection: Connection, study_id: int, person_hashes: Collection[str]) -> None:
    """Erases these people's codes. Their links still count as used."""
    own = (tickets.c.study_id == study_id) & (tickets.c.person_hash == sa.bindparam("hashed"))
    if person_hashes:
        rows = [{"hashed": each} for each in person_hashes]
        connection.execute(tickets.update().where(own).values(code=None), rows)


def count(connection: Connection, study_id: int) -> int:
    return connection.scalar(sa.select(sa.func.count()).where(tickets.c.study_id == study_id)) or 0


def listing(
    connection: Connection, study_id: int, *, skip: int = 0, most: int | None = None
) -> Sequence[Row]:
    """Rows of `used`, and of `code` and `participant`, which are None once erased."""
    holder = (
        sa.select(sessions.c.participant)
        .join_from(identities, sessions)
        .where(identities.c.person_hash == tickets.c.person_hash, sessions.c.kind == "live")
    )
    erased = sa.exists().where(
        erasures.c.person_hash == tickets.c.person_hash, erasures.c.kind == "live"
    )
    named = holder.where(identities.c.person.is_not(None)).scalar_subquery().label("participant")
    query = sa.select(tickets.c.code, (holder.exists() | erased).label("used"), named)
    own = query.where(tickets.c.study_id == study_id).order_by(tickets.c.id)
    return connection.execute(own.offset(skip).limit(most)).all()
