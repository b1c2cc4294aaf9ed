"""The queue of background jobs, and the files that they leave."""

import time
from collections.abc import Mapping

import sqlalchemy as sa

from categorylab.store.database import Connection, Row
from categorylab.store.tables.jobs import job_files, jobs
from categorylab.validation import Json

LEASE_SECONDS = 45
# Types of job that take seconds. They have a runner of their own, so they wait for no analysis.
_QUICK = jobs.c.type.in_(["curves"])
# Built once, since the runners ask many times a second.
_QUEUED = sa.select(jobs).where(jobs.c.status == "queued").order_by(jobs.c.id).limit(1)
_NEXT_QUICK, _NEXT_SLOW = _QUEUED.where(_QUICK), _QUEUED.where(~_QUICK)
_AWAITED = sa.select(jobs.c.id).where(jobs.c.status.in_(["queued", "running"]), _QUICK).limit(1)


def _alike(job_type: str, study_id: int | None, kind: str) -> sa.ColumnElement[bool]:
    return (jobs.c.type == job_type) & (jobs.c.study_id == study_id) & (jobs.c.kind == kind)


def enqueue(
    connection: Connection, job_type: str, study_id: int | None, kind: str, arguments: Json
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
    connection: Connection, job_type: str, study_id: int | None, kind: str, **match: str
) -> Row | None:
    query = sa.select(jobs).where(_alike(job_type, study_id, kind)).filter_by(**match)
    return connection.execute(query.order_by(jobs.c.id.desc()).limit(1)).first()


def next_queued(connection: Connection, *, quick: bool) -> Row | None:
    return connection.execute(_NEXT_QUICK if quick else _NEXT_SLOW).first()


def awaited_in_quick_lane(connection: Connection) -> bool:
    return connection.scalar(_AWAITED) is not None


def take(connection: Connection, job_id: int, runner: str) -> None:
    connection.execute(jobs.update().filter_by(id=job_id).values(status="running", runner=runner))
    hold(connection, job_id, message="Starting")


def _change_running(connection: Connection, job_id: int, **values: object) -> bool:
    running = jobs.update().filter_by(id=job_id, status="running")
    return connection.execute(running.values(values)).rowcount == 1


def hold(connection: Connection, job_id: int, **values: object) -> bool:
    """Renew the lease. False if the job has been deleted or given up on."""
    return _change_running(connection, job_id, lease_until=time.time() + LEASE_SECONDS, **values)


def fail_abandoned(connection: Connection, runner: str, *, but: int | None) -> None:
    """Those whose lease has ended, and those that `runner` took and is no longer doing."""
    dropped = (jobs.c.runner == runner) & (jobs.c.id != but)
    connection.execute(
        jobs.update()
        .where(jobs.c.status == "running", dropped | (jobs.c.lease_until < time.time()))
        .values(status="failed", message="It was interrupted. Run it again.")
    )


def fail(connection: Connection, job_id: int, message: str) -> None:
    _change_running(connection, job_id, status="failed", message=message)


def finish(connection: Connection, job: Row, files: Mapping[str, bytes]) -> None:
    """Store the results, in place of those of earlier jobs like it, unless the lease is lost."""
    if not _change_running(connection, job.id, status="done", progress=1, message=""):
        return
    connection.execute(
        jobs.delete().where(_alike(job.type, job.study_id, job.kind), jobs.c.id < job.id)
    )
    for name, content in files.items():
        connection.execute(job_files.insert().values(job_id=job.id, name=name, content=content))


def file_names(connection: Connection, job_id: int) -> list[str]:
    query = sa.select(job_files.c.name).filter_by(job_id=job_id).order_by(job_files.c.name)
    return list(connection.scalars(query))


def file(connection: Connection, study_id: int | None, job_id: int, name: str) -> bytes | None:
    return connection.scalars(
        sa.select(job_files.c.content)
        .filter_by(job_id=job_id, name=name)
        .join(jobs)
        .filter_by(study_id=study_id)
    ).first()
