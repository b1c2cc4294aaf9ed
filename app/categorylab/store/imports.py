"""Studies that an import is filling. While one is hidden, `created_at` is when it last grew.

They go by their random names, since the id of one that was deleted can come round again.
"""

import time
from collections.abc import Sequence

import sqlalchemy as sa

from categorylab.store.database import Connection
from categorylab.store.studies import IMPORTING
from categorylab.store.tables.imports import imported_sessions
from categorylab.store.tables.sessions import plans, sessions
from categorylab.store.tables.studies import studies
from categorylab.validation import Json

_HIDDEN = studies.c.status == IMPORTING
_GIVEN_UP = 0
_SESSIONS_PER_DELETE = 20


def renew(connection: Connection, name: str) -> bool:
    """False if it has been given up on."""
    alive = studies.update().where(_HIDDEN, studies.c.created_at != _GIVEN_UP)
    renewed = alive.filter_by(name=name).values(created_at=time.time())
    return connection.execute(renewed).rowcount == 1


def give_up_on(connection: Connection, idle_since: float) -> Sequence[str]:
    idle = studies.update().where(_HIDDEN, studies.c.created_at < idle_since)
    return connection.scalars(idle.values(created_at=_GIVEN_UP).returning(studies.c.name)).all()


def add_sessions(
    connection: Connection, study_id: int, people: Sequence[tuple[Json, Json]]
) -> list[int]:
    """Each is a row of `sessions` and one of `imported_sessions`. Returns their ids, in order."""
    insert = sessions.insert().values(study_id=study_id).returning(sessions.c.token, sessions.c.id)
    added = connection.execute(insert, [session for session, _ in people])
    by_token = {row.token: row.id for row in added}
    ids = [by_token[session["token"]] for session, _ in people]
    no_plan = plans.insert().values(plan={"setup": {}, "steps": []})
    connection.execute(no_plan, [{"session_id": each} for each in ids])
    origins = [{"session_id": each} | origin for each, (_, origin) in zip(ids, people, strict=True)]
    connection.execute(imported_sessions.insert(), origins)
    return ids


def delete_some(connection: Connection, name: str) -> bool:
    """Of a hidden study, and at last the study itself. False once nothing is left."""
    theirs = sa.select(sessions.c.id).join(studies).where(_HIDDEN, studies.c.name == name)
    if ids := connection.scalars(theirs.limit(_SESSIONS_PER_DELETE)).all():
        connection.execute(sessions.delete().where(sessions.c.id.in_(ids)))
    else:
        connection.execute(studies.delete().where(_HIDDEN, studies.c.name == name))
    return bool(ids)
