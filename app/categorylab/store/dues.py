"""Payment records: what each participant earned."""

import sqlalchemy as sa

from categorylab.store import standings
from categorylab.store.database import Connection
from categorylab.store.tables import metadata
from categorylab.store.tables.payments import dues, submissions


def exists(connection: Connection, study_id: int, participant: int) -> bool:
    query = sa.select(dues.c.id).filter_by(study_id=study_id, participant=participant)
    return connection.scalar(query) is not None


def add(connection: Connection, **values: object) -> None:
    added = dues.insert().returning(*dues.c["id", "study_id", "person_hash"])
    due_id, study_id, person_hash = connection.execute(added, values).one()
    if person_hash:
        standings.refresh_people(connection, study_id, [person_hash])
    else:
        standings.refresh(connection, [due_id])


def total_of(connection: Connection, table_name: str, column: str, session_id: int) -> int:
    """The sum of a column over a session's responses. True counts as 1."""
    table = metadata.tables[table_name]
    query = sa.select(sa.func.sum(sa.cast(table.c[column], sa.Integer)))
    return connection.scalar(query.where(table.c.session_id == session_id)) or 0


def forget_ids(connection: Connection, study_id: int, person_hash: str | None = None) -> None:
    """Clear the platform ids that are kept for paying: one person's, or all of a study's."""
    match = {"study_id": study_id} | ({"person_hash": person_hash} if person_hash else {})
    connection.execute(submissions.update().filter_by(**match).values(person=None))
