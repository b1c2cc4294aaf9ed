"""What happens at a study's door: alerts, and the places of those who have only just come in."""

from collections.abc import Collection, Sequence

import sqlalchemy as sa

from categorylab.store.database import Connection, Row
from categorylab.store.sessions import belonging_to
from categorylab.store.tables.recruitment import arrival_alerts
from categorylab.store.tables.sessions import sessions


def alerts(connection: Connection, study_id: int) -> Sequence[Row]:
    query = sa.select(arrival_alerts).filter_by(study_id=study_id)
    return connection.execute(query.order_by(arrival_alerts.c.name)).all()


def raise_alert(
    connection: Connection, study_id: int, name: str, now: float, times: int = 1
) -> None:
    key = {"study_id": study_id, "name": name}
    again = arrival_alerts.update().filter_by(**key)
    if not connection.execute(
        again.values(times=arrival_alerts.c.times + times, last_at=now)
    ).rowcount:
        connection.execute(arrival_alerts.insert().values(times=times, last_at=now, **key))


def dismiss_alerts(connection: Connection, study_id: int) -> None:
    connection.execute(arrival_alerts.delete().filter_by(study_id=study_id))


def signed_up_between(
    connection: Connection, study_id: int, start: float, end: float
) -> Sequence[Row]:
    columns = [sessions.c.id, sessions.c.status, sessions.c.trials, sessions.c.place_until]
    within = belonging_to(study_id, "live") & sessions.c.started_at.between(start, end)
    return connection.execute(sa.select(*columns).where(within)).all()


def end_places(connection: Connection, session_ids: Collection[int]) -> None:
    own = sessions.c.id == sa.bindparam("session_id")
    ending = sessions.update().where(own, sessions.c.status == "active").values(place_until=0)
    if session_ids:
        connection.execute(ending, [{"session_id": each} for each in session_ids])
