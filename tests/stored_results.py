"""Jobs in any state, without the wait for a real analysis."""

import time

from categorylab.store import jobs


def add_job(server, study, content=None, job_type="analysis", kind="live", **arguments):
    """Done if there is content for its report, and otherwise running."""
    with server.database() as database, database.write() as connection:
        jobs.enqueue(connection, job_type, study.id, kind, arguments)
        job = jobs.latest(connection, job_type, study.id, kind)
        jobs.take(connection, job.id, f"test {time.time()}")
        if content:
            jobs.finish(connection, job, {"report.html": content.encode()})
    return job


def state_of(server, job):
    """Its status and its number of files."""
    (row,) = server.sql("SELECT status FROM jobs WHERE id = ?", job.id)
    return row["status"], len(server.sql("SELECT name FROM job_files WHERE job_id = ?", job.id))
