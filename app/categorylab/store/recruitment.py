"""Studies' recruitment settings, with their history."""

import time
from collections.abc import Sequence

import sqlalchemy as sa

from categorylab.store.database import Connection, Row
from categorylab.store.tables.recruitment import recruitment_settings as table
from categorylab.validation import Json

_OWN = table.c.study_id == sa.bindparam("study")
# Built once, since every arrival runs it.
_LATEST = (
    sa.select(table)
    .where(table.c.id.in_(sa.select(sa.func.max(table.c.id)).where(_OWN).group_by("platform")))
    .order_by(table.c.id.desc())
)


def latest_by_platform(connection: Connection, study_id: int) -> Sequence[Row]:
    """The one in force comes first."""
    return connection.execute(_LATEST, {"study": study_id}).all()


def history(connection: Connection, study_id: int, latest: int) -> Sequence[Row]:
    query = sa.select(table).filter_by(study_id=study_id).order_by(table.c.id.desc())
    return connection.execute(query.limit(latest)).all()


def add(
    connection: Connection,
    study_id: int,
    platform: str,
    settings: Json,
    earlier_studies: list[int],
    who: str,
) -> None:
    row = {"platform": platform, "settings": settings, "earlier_studies": earlier_studies}
    connection.execute(table.insert().values(study_id=study_id, at=time.time(), who=who, **row))
