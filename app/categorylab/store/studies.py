"""Studies."""

from collections.abc import Sequence

import sqlalchemy as sa

from categorylab.store.database import Connection, Row
from categorylab.store.tables.studies import studies

# The status of a study that an import is still filling, and that no list shows.
IMPORTING = "importing"


def find(connection: Connection, **match: object) -> Row | None:
    return connection.execute(sa.select(studies).filter_by(**match)).first()


def newest_first(connection: Connection) -> Sequence[Row]:
    listed = sa.select(studies).where(studies.c.status != IMPORTING)
    return connection.execute(listed.order_by(studies.c.id.desc())).all()


def add(connection: Connection, **values: object) -> Row:
    return connection.execute(studies.insert().values(values).returning(studies)).one()


def update(connection: Connection, study_id: int, **values: object) -> None:
    connection.execute(studies.update().filter_by(id=study_id).values(values))
