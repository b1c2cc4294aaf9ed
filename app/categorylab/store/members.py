"""Who has which role in which study."""

import sqlalchemy as sa

from categorylab.store.database import Connection
from categorylab.store.tables.lab import members


def roles_of(connection: Connection, researcher_id: int) -> dict[int, str]:
    """By study id."""
    query = sa.select(members.c.study_id, members.c.role).filter_by(researcher_id=researcher_id)
    return dict(connection.execute(query).all())


def put(connection: Connection, study_id: int, researcher_id: int, role: str) -> None:
    who = {"study_id": study_id, "researcher_id": researcher_id}
    connection.execute(members.delete().filter_by(**who))
    connection.execute(members.insert().values(role=role, **who))
