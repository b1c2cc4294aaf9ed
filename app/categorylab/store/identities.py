"""Participants' ids on recruitment platforms."""

import hmac
from collections.abc import Callable, Collection, Sequence

import sqlalchemy as sa

from categorylab.store import installation
from categorylab.store.database import Connection, Row
from categorylab.store.sessions import belonging_to
from categorylab.store.tables.erasures import erasures
from categorylab.store.tables.recruitment import identities
from categorylab.store.tables.sessions import sessions
from categorylab.validation import Json


def hasher(connection: Connection, platform: str) -> Callable[[str], str]:
    """A person's hash recognises them when they come again, without saying who they are."""
    key = str(installation.get(connection, "identity_key")).encode()
    return lambda person: hmac.digest(key, f"{platform} {person}".encode(), "sha256").hex()


def person_hash(connection: Connection, platform: str, person: str) -> str:
    return hasher(connection, platform)(person)


def add(
    connection: Connection,
    session_id: int,
    platform: str,
    person: str,
    visit: str | None = None,
    details: Json | None = None,
) -> None:
    ids = {"person": person, "visit": visit, "details": details}
    hashed = person_hash(connection, platform, person)
    connection.execute(
        identities.insert(),
        {"session_id": session_id, "platform": platform, "person_hash": hashed, **ids},
    )


def of_session(connection: Connection, session_id: int) -> Row | None:
    return connection.execute(sa.select(identities).filter_by(session_id=session_id)).first()


def of_person(connection: Connection, hashed: str) -> Sequence[Row]:
    """In every study, each with its session's `study_id`, `kind` and `token`."""
    query = sa.select(identities, sessions.c.study_id, sessions.c.kind, sessions.c.token)
    joined = query.join_from(identities, sessions).where(identities.c.person_hash == hashed)
    return connection.execute(joined).all()


def studies_taken(connection: Connection, hashed: str) -> Collection[int]:
    """The ids of the studies that a person started live, even if they were erased since."""
    erased = sa.select(erasures.c.study_id).filter_by(person_hash=hashed, kind="live")
    kept = [row.study_id for row in of_person(connection, hashed) if row.kind == "live"]
    return {*kept, *connection.scalars(erased)}


def erased_from(connection: Connection, study_id: int) -> Collection[str]:
    """The hashes of a study's live participants who were erased."""
    query = sa.select(erasures.c.person_hash).filter_by(study_id=study_id, kind="live")
    return set(connection.scalars(query))


def mark_resumed_by_guessable_id(connection: Connection, session_id: int) -> None:
    own = identities.update().filter_by(session_id=session_id)
    connection.execute(own.values(resumed_by_guessable_id=True))


def with_codes(connection: Connection, study_id: int) -> Sequence[Row]:
    """Every live session's number, status and completion code, with any ids."""
    columns = [sessions.c.participant, sessions.c.status, sessions.c.completion_code]
    return connection.execute(
        sa.select(*columns, identities.c.platform, identities.c.person, identities.c.person_hash)
        .outerjoin_from(sessions, identities)
        .where(belonging_to(study_id, "live"))
        .order_by(sessions.c.participant)
    ).all()


def rehearsed(connection: Connection, study_id: int, platform: str) -> bool:
    """Whether a preview has come by that platform's link and finished."""
    finished = belonging_to(study_id, "preview") & (sessions.c.status == "finished")
    query = sa.select(sessions.c.id).join(identities).filter_by(platform=platform).where(finished)
    return connection.scalar(query.limit(1)) is not None
