"""Flags, exclusions and errors from browsers."""

from collections.abc import Mapping, Sequence
from functools import cache

import sqlalchemy as sa

from categorylab.store.database import Connection, Row
from categorylab.store.sessions import belonging_to
from categorylab.store.tables import metadata
from categorylab.store.tables.quality import assessments, browser_errors, flags
from categorylab.store.tables.sessions import sessions


@cache
def _rows_in(table: str) -> sa.Executable:
    rows = metadata.tables[table]
    return sa.select(rows).where(rows.c.session_id == sa.bindparam("id")).order_by(rows.c.step)


def rows_in(connection: Connection, session_id: int, table: str) -> Sequence[Row]:
    return connection.execute(_rows_in(table), {"id": session_id}).all()


def put_flags(
    connection: Connection, session_id: int, trials: int, raised: Mapping[str, str]
) -> None:
    for table in (flags, assessments):
        connection.execute(table.delete().filter_by(session_id=session_id))
    connection.execute(assessments.insert(), {"session_id": session_id, "trials": trials})
    for name, evidence in raised.items():
        row = {"session_id": session_id, "name": name, "evidence": evidence}
        connection.execute(flags.insert(), row)


def flags_of(connection: Connection, session_id: int) -> dict[str, str]:
    query = sa.select(flags.c.name, flags.c.evidence).filter_by(session_id=session_id)
    return dict(connection.execute(query).all())


def trials_assessed(connection: Connection, session_id: int) -> int | None:
    query = sa.select(assessments.c.trials).filter_by(session_id=session_id)
    return connection.scalars(query).first()


def unassessed(
    connection: Connection, now: float, most: int, but_studies: Sequence[int]
) -> Sequence[str]:
    """Tokens of sessions that are no longer under way and have not been assessed as they stand."""
    return connection.scalars(
        sa.select(sessions.c.token)
        .outerjoin(assessments)
        .where(
            sessions.c.page.is_not(None),
            sessions.c.study_id.not_in(but_studies),
            (sessions.c.status != "active") | (sessions.c.place_until <= now),
            assessments.c.trials.is_distinct_from(sessions.c.trials),
        )
        .limit(most)
    ).all()


def flag_counts(connection: Connection, study_id: int, kind: str) -> dict[str, int]:
    query = sa.select(flags.c.name, sa.func.count()).join_from(sessions, flags)
    return dict(
        connection.execute(query.where(belonging_to(study_id, kind)).group_by(flags.c.name)).all()
    )


def add_error(connection: Connection, **values: object) -> None:
    connection.execute(browser_errors.insert(), values)


def grouped_errors(connection: Connection, study_id: int, kind: str, most: int) -> Sequence[Row]:
    """The commonest first, each with the number of people and the latest to have had it."""
    alike = browser_errors.c["message", "source", "browser"]
    people = sa.func.count().label("people")
    latest = sa.func.max(browser_errors.c.at).label("at")
    return connection.execute(
        sa.select(*alike, people, latest, sa.func.max(sessions.c.participant).label("participant"))
        .join_from(browser_errors, sessions)
        .where(belonging_to(study_id, kind))
        .group_by(*alike)
        .order_by(people.desc(), latest.desc())
        .limit(most)
    ).all()
