"""Who has which role in which study."""

from collections.abc import Sequence

import sqlalchemy as sa

from categorylab.store.database import Connection, Row
from categorylab.store.tables.lab import members, researchers
from categorylab.store.tables.studies import studies


def roles_of(connection: Connection, researcher_id: int) -> dict[int, str]:
    """By study id."""
    query = sa.select(members.c.study_id, members.c.role).filter_by(researcher_id=researcher_id)
    return dict(connection.execute(query).all())


def listing(connection: Connection, study_id: int | None = None) -> Sequence[Row]:
    """The members of one study, or of all."""
    query = (
        sa.select(members, researchers.c.email, researchers.c.is_admin, studies.c.name)
        .join_from(members, researchers)
        .join_from(members, studies)
        .order_by(researchers.c.email, studies.c.name)
    )
    if study_id is not None:
        query = query.where(members.c.study_id == study_id)
    return connection.execute(query).all()


def remove(connection: Connection, study_id: int, researcher_id: int) -> None:
    connection.execute(members.delete().filter_by(study_id=study_id, researcher_id=researcher_id))


def put(connection: Connection, study_id: int, researcher_id: int, role: str) -> None:
    remove(connection, study_id, researcher_id)
    connection.execute(
        members.insert().values(study_id=study_id, researcher_id=researcher_id, role=role)
    )
