"""Single values that belong to the whole installation: keys, its address, its last heartbeat."""

import secrets

import sqlalchemy as sa

from categorylab.store.database import Connection
from categorylab.store.tables.installation import installation


def get(connection: Connection, name: str) -> str | None:
    return connection.scalars(
        sa.select(installation.c.value).where(installation.c.name == name)
    ).first()


def last_heartbeat(connection: Connection) -> float:
    """When a server last ran on this database."""
    return float(get(connection, "heartbeat") or 0)


def remove(connection: Connection, name: str) -> None:
    connection.execute(installation.delete().where(installation.c.name == name))


def put(connection: Connection, name: str, value: str) -> None:
    remove(connection, name)
    connection.execute(installation.insert().values(name=name, value=value))


def secret(connection: Connection, name: str) -> str:
    """A random key, made the first time that it is asked for."""
    value = get(connection, name)
    if value is None:
        value = secrets.token_urlsafe(32)
        put(connection, name, value)
    return value
