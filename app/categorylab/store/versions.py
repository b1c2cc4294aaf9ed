"""A study's earlier definitions, and what an edit of the current one has to reckon with."""

import time

import sqlalchemy as sa

from categorylab.store.database import Connection, Row
from categorylab.store.erasures import clear_counts
from categorylab.store.tables.erasures import erasures
from categorylab.store.tables.jobs import jobs, predictions
from categorylab.store.tables.sessions import sessions
from categorylab.store.tables.studies import studies, study_versions

_REAL = ("live", "imported")
PILOT_KINDS = ("preview", "simulated")


def current_number(connection: Connection, study_id: int) -> int:
    query = sa.select(sa.func.max(study_versions.c.number)).filter_by(study_id=study_id)
    return (connection.scalar(query) or 0) + 1


def keep_current(connection: Connection, study_id: int, texts_version: str, who: str) -> None:
    connection.execute(
        study_versions.insert().values(
            study_id=study_id,
            number=current_number(connection, study_id),
            definition=sa.select(studies.c.definition).filter_by(id=study_id).scalar_subquery(),
            texts_version=texts_version,
            replaced_at=time.time(),
            replaced_by=who,
        )
    )


def latest(connection: Connection, study_id: int, **match: object) -> Row | None:
    query = sa.select(study_versions).filter_by(study_id=study_id, **match)
    return connection.execute(query.order_by(study_versions.c.number.desc()).limit(1)).first()


def has_had_participants(connection: Connection, study_id: int) -> bool:
    """Real ones, even if all have since been erased."""
    return any(
        connection.scalar(
            sa.select(sa.exists().where(table.c.study_id == study_id, table.c.kind.in_(_REAL)))
        )
        for table in (sessions, erasures)
    )


def _pilots(study_id: int) -> sa.ColumnElement[bool]:
    return (sessions.c.study_id == study_id) & sessions.c.kind.in_(PILOT_KINDS)


def count_pilots(connection: Connection, study_id: int) -> int:
    return connection.scalar(sa.select(sa.func.count()).where(_pilots(study_id))) or 0


def has_results(connection: Connection, study_id: int) -> bool:
    """The curves of the Design tab are none: they are drawn again unasked."""
    own = (jobs.c.study_id == study_id) & (jobs.c.type != "curves") & (jobs.c.status != "failed")
    return bool(connection.scalar(sa.select(sa.exists().where(own))))


def discard_pilots_and_results(connection: Connection, study_id: int) -> None:
    connection.execute(sessions.delete().where(_pilots(study_id)))
    clear_counts(connection, study_id, PILOT_KINDS)
    connection.execute(jobs.delete().where(jobs.c.study_id == study_id, jobs.c.type != "curves"))
    connection.execute(predictions.delete().filter_by(study_id=study_id))
