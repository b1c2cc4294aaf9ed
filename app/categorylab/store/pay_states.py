"""Where each study stands with Prolific, and with the last restore."""

from collections.abc import Sequence

import sqlalchemy as sa

from categorylab.store.database import Connection, Row
from categorylab.store.tables.payments import pay_states
from categorylab.store.tables.studies import studies


def of_study(connection: Connection, study_id: int) -> Row:
    """With the study's `created_at`. The rest is empty until something has been set."""
    query = sa.select(studies.c.created_at, pay_states).select_from(studies.outerjoin(pay_states))
    return connection.execute(query.where(studies.c.id == study_id)).one()


def put(connection: Connection, study_id: int, **values: object) -> None:
    update = pay_states.update().filter_by(study_id=study_id).values(**values)
    if not connection.execute(update).rowcount:
        connection.execute(pay_states.insert().values(study_id=study_id, **values))


def is_connected(connection: Connection, prolific_id: str) -> bool:
    query = sa.select(pay_states.c.study_id).filter_by(prolific_id=prolific_id)
    return connection.scalar(query) is not None


def to_sync(connection: Connection, now: float) -> Sequence[int]:
    return connection.scalars(
        sa.select(pay_states.c.study_id)
        .join(studies)
        .where(pay_states.c.prolific_id.is_not(None), pay_states.c.next_sync_at <= now)
        .where(studies.c.status != "archived")
        .order_by(pay_states.c.next_sync_at)
    ).all()
