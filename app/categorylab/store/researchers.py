"""Researchers' accounts."""

import sqlalchemy as sa

from categorylab.store.database import Connection, Row
from categorylab.store.tables.lab import researchers


def any_exist(connection: Connection) -> bool:
    return connection.scalar(sa.select(researchers.c.id).limit(1)) is not None


def find(connection: Connection, **match: str) -> Row | None:
    return connection.execute(sa.select(researchers).filter_by(**match)).first()


def add(connection: Connection, **values: object) -> None:
    connection.execute(researchers.insert().values(values))


def update(connection: Connection, researcher_id: int, **values: object) -> None:
    connection.execute(researchers.update().filter_by(id=researcher_id).values(values))
