"""Models' predictions that a study's next analysis can reuse."""

from collections.abc import Collection, Mapping

import sqlalchemy as sa

from categorylab.store.database import Connection
from categorylab.store.tables.jobs import predictions


def of_study(connection: Connection, study_id: int) -> dict[str, bytes]:
    query = sa.select(predictions.c.key, predictions.c.content).filter_by(study_id=study_id)
    return dict(connection.execute(query).all())


def add(connection: Connection, study_id: int, found: Mapping[str, bytes]) -> None:
    # Two analyses at once may have computed the same ones.
    remove(connection, study_id, found)
    rows = [{"study_id": study_id, "key": key, "content": found[key]} for key in found]
    connection.execute(predictions.insert(), rows)


def remove(connection: Connection, study_id: int, keys: Collection[str]) -> None:
    connection.execute(
        predictions.delete().where(predictions.c.study_id == study_id, predictions.c.key.in_(keys))
    )


def clear(connection: Connection, study_id: int) -> None:
    connection.execute(predictions.delete().filter_by(study_id=study_id))
