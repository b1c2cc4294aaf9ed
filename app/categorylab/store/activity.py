"""The log of who changed, exported or erased what."""

import time
from collections.abc import Sequence

import sqlalchemy as sa

from categorylab.store.database import Connection, Row
from categorylab.store.tables.lab import activity
from categorylab.store.tables.studies import studies

COMMAND_LINE = "command line"


def record(connection: Connection, who: str, study_id: int | None, what: str) -> None:
    """`what` names a participant by number only."""
    connection.execute(
        activity.insert().values(study_id=study_id, at=time.time(), who=who, what=what)
    )


def newest_first(
    connection: Connection, study_id: int | None, *, before: int, limit: int
) -> Sequence[Row]:
    """One study's entries, or all, that are older than the entry with the id `before`."""
    query = sa.select(activity, studies.c.name).outerjoin_from(activity, studies)
    if study_id is not None:
        query = query.where(activity.c.study_id == study_id)
    query = query.where(activity.c.id < before).order_by(activity.c.id.desc()).limit(limit)
    return connection.execute(query).all()
