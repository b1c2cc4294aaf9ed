"""What a page shows of a study's background work."""

from typing import NamedTuple

from categorylab.store import jobs
from categorylab.store.database import Connection, Row
from categorylab.studies.catalog import Study


class JobState(NamedTuple):
    latest: Row | None
    # The last that finished, which stays on show while a newer one runs.
    done: Row | None
    # Its files, by their name without the ending.
    files: dict[str, list[str]]


def job_state(connection: Connection, job_type: str, study: Study, kind: str) -> JobState:
    done = jobs.latest(connection, job_type, study.id, kind, status="done")
    files: dict[str, list[str]] = {}
    for name in jobs.file_names(connection, done.id) if done else []:
        files.setdefault(name.rpartition(".")[0], []).append(name)
    return JobState(jobs.latest(connection, job_type, study.id, kind), done, files)
