"""Researchers' accounts."""

import secrets
from collections.abc import Sequence

import sqlalchemy as sa

from categorylab.store.database import Connection, Row
from categorylab.store.tables.lab import invitations, researchers


def any_exist(connection: Connection) -> bool:
    return connection.scalar(sa.select(researchers.c.id).limit(1)) is not None


def find(connection: Connection, **match: object) -> Row | None:
    return connection.execute(sa.select(researchers).filter_by(**match)).first()


def by_email(connection: Connection) -> Sequence[Row]:
    return connection.execute(sa.select(researchers).order_by(researchers.c.email)).all()


def add(connection: Connection, **values: object) -> Row:
    return connection.execute(researchers.insert().values(values).returning(researchers)).one()


def remove(connection: Connection, researcher_id: int) -> None:
    connection.execute(researchers.delete().filter_by(id=researcher_id))


def update(connection: Connection, researcher_id: int, **values: object) -> None:
    connection.execute(researchers.update().filter_by(id=researcher_id).values(values))


def new_login_key() -> str:
    return secrets.token_urlsafe(24)


def end_all_logins(connection: Connection) -> None:
    """And all links. After a restore, those that had been ended would otherwise work again."""
    for account in by_email(connection):
        update(connection, account.id, login_key=new_login_key())
    connection.execute(invitations.delete())
