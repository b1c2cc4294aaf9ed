"""Logins that were ended, and recent wrong passwords."""

import time
from collections.abc import Collection, Mapping

import sqlalchemy as sa

from categorylab.store.database import Connection
from categorylab.store.tables.lab import ended_logins, login_tries


def has_ended(connection: Connection, nonce: str) -> bool:
    return connection.scalar(sa.select(ended_logins.c.nonce).filter_by(nonce=nonce)) is not None


def end(connection: Connection, nonce: str, expires_at: float) -> None:
    connection.execute(ended_logins.delete().where(ended_logins.c.expires_at < time.time()))
    if not has_ended(connection, nonce):
        connection.execute(ended_logins.insert().values(nonce=nonce, expires_at=expires_at))


def tries(connection: Connection, counters: Collection[str]) -> dict[str, float]:
    """When each counter will be back at zero."""
    query = sa.select(login_tries).where(login_tries.c.counter.in_(counters))
    return {row.counter: row.forgiven_at for row in connection.execute(query)}


def put_tries(connection: Connection, forgiven_at: Mapping[str, float]) -> None:
    stale = login_tries.c.counter.in_(forgiven_at) | (login_tries.c.forgiven_at < time.time())
    connection.execute(login_tries.delete().where(stale))
    rows = [{"counter": counter, "forgiven_at": at} for counter, at in forgiven_at.items()]
    connection.execute(login_tries.insert(), rows)
