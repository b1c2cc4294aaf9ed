"""The queue of background jobs, and the files that they leave."""

import time
from collections.abc import Mapping

import sqlalchemy as sa

from categorylab.store.database import Connection, Row
from categorylab.store.tables.jobs import job_files, jobs
from categorylab.validation import Json

LEASE_SECONDS = 45


def _alike(job_type: str, study_id: int, kind: str) -> sa.ColumnElement[bool]:
    return (jobs.c.type == job_type) & (jobs.c.study_id == study_id) & (jobs.c.kind == kind)


def enqueue(
    connection: Connection, job_type: str, study_id: int, kind: str, arguments: Json
) -> None:
    """Add a job, in place of any like it that has not started."""
    connection.execute(
        jobs.delete().where(_alike(job_type, study_id, kind), jobs.c.status == "queued")
    )
    connection.execute(
        jobs.insert().values(
            type=job_type,
            study_id=study_id,
            kind=kind,
            arguments=arguments,
            status="queued",
            progress=0,
            message="Waiting to start",
            created_at=time.time(),
        )
    )


def latest(
    connection: Connection, job_type: str, study_id: int, kind: str, **match: str
) -> Row | None:
    query = sa.select(jobs).where(_alike(job_type, study_id, kind)).filter_by(**match)
    return connection.execute(query.order_by(jobs.c.id.desc()).limit(1)).first()


def next_queued(connection: Connection) -> Row | None:
    query = sa.select(jobs).filter_by(status="queued").order_by(jobs.c.id).limit(1)
    return connection.execute(query).first()


def hold(connection: Connection, job_id: int, **values: object) -> None:
    """Take or renew the lease on a job that has not ended."""
    connection.execute(
        jobs.update()
        .where(jobs.c.id == job_id, jobs.c.status.in_(["queued", "running"]))
        .values(status="running", lease_until=time.time() + LEASE_SECONDS, **values)
    )


def fail_abandoned(connection: Connection) -> None:
    connection.execute(
        jobs.update()
        .where(jobs.c.status == "running", jobs.c.lease_until < time.time())
        .values(status="failed", message="It was interrupted. Run it again.")
    )


def fail(connection: Connection, job_id: int, message: str) -> None:
    connection.execute(jobs.update().filter_by(id=job_id).values(status="failed", message=message))


def finish(connection: Connection, job: Row, files: Mapping[str, bytes]) -> None:
    """Store the results, in place of those of earlier jobs like it."""
    connection.execute(
        jobs.delete().where(_alike(job.type, job.study_id, job.kind), jobs.c.id < job.id)
    )
    connection.execute(
        jobs.update().filter_by(id=job.id).values(status="done", progress=1, message="")
    )
    for name, content in files.items():
        connection.execute(job_files.insert().values(job_id=job.id, name=name, content=content))


def file_names(connection: Connection, job_id: int) -> list[str]:
    query = sa.select(job_files.c.name).filter_by(job_id=job_id).order_by(job_files.c.name)
    return list(connection.scalars(query))


def file(connection: Connection, study_id: int, job_id: int, name: str) -> bytes | None:
    return connection.scalars(
        sa.select(job_files.c.content)
        .filter_by(job_id=job_id, name=name)
        .join(jobs)
        .filter_by(study_id=study_id)
    ).first()
