"""Participants' ids on recruitment platforms."""

import hmac

import sqlalchemy as sa

from categorylab.store import installation
from categorylab.store.database import Connection, Row
from categorylab.store.tables.recruitment import identities


def person_hash(connection: Connection, platform: str, person: str) -> str:
    """Recognises a person who comes again, without saying who they are."""
    key = str(installation.get(connection, "identity_key"))
    return hmac.digest(key.encode(), f"{platform} {person}".encode(), "sha256").hex()


def of_session(connection: Connection, session_id: int) -> Row | None:
    return connection.execute(sa.select(identities).filter_by(session_id=session_id)).first()
