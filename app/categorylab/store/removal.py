"""Deleting what was only a trial run."""

from collections.abc import Sequence

import sqlalchemy as sa

from categorylab.store.database import Connection
from categorylab.store.tables.jobs import jobs
from categorylab.store.tables.sessions import sessions
from categorylab.store.tables.studies import studies


def delete_sessions(connection: Connection, study_id: int, kinds: Sequence[str], most: int) -> int:
    """Returns how many went, each with every row that refers to it."""
    own = (sessions.c.study_id == study_id) & sessions.c.kind.in_(kinds)
    ids = connection.scalars(sa.select(sessions.c.id).where(own).limit(most)).all()
    connection.execute(sessions.delete().where(sessions.c.id.in_(ids)))
    return len(ids)


def delete_jobs(
    connection: Connection, study_id: int, kinds: Sequence[str], types: Sequence[str]
) -> None:
    own = (jobs.c.study_id == study_id) & jobs.c.kind.in_(kinds)
    connection.execute(jobs.delete().where(own, jobs.c.type.in_(types)))


def delete_study(connection: Connection, study_id: int) -> None:
    connection.execute(studies.delete().filter_by(id=study_id))
