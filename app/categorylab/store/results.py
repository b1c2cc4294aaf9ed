"""Takes back stored results that rest on data which have since changed."""

import sqlalchemy as sa

from categorylab.store.database import Connection
from categorylab.store.tables.jobs import job_files, jobs
from categorylab.store.tables.studies import studies


def outdate(
    connection: Connection,
    study_id: int,
    kind: str,
    message: str,
    *,
    only_with_incomplete: bool = False,
) -> None:
    """Deletes their files, and keeps a running job from storing any.

    A queued job has read nothing yet, and so may go ahead.
    """
    name = connection.scalar(sa.select(studies.c.name).filter_by(id=study_id))
    analyses = (jobs.c.type == "analysis") & (jobs.c.study_id == study_id) & (jobs.c.kind == kind)
    begun = sa.select(jobs).where(
        jobs.c.status.in_(["running", "done"]), analyses | (jobs.c.type == "power")
    )
    affected = [
        job.id
        for job in connection.execute(begun)
        if job.type == "analysis" or (kind == "live" and job.arguments.get("pilot") == name)
        if not only_with_incomplete or job.arguments.get("include_incomplete")
    ]
    if affected:
        connection.execute(job_files.delete().where(job_files.c.job_id.in_(affected)))
        outdated = jobs.update().values(status="outdated", message=message)
        connection.execute(outdated.where(jobs.c.id.in_(affected)))
