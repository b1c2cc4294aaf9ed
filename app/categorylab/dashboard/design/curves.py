"""The models' predictions for the design in the form, which the runner draws."""

import time

from categorylab.store import jobs
from categorylab.store.database import Database, Row
from categorylab.studies.catalog import Study
from categorylab.studies.definition import Definition
from categorylab.validation import Json

_RETRY_SECONDS = 30


def job_for(database: Database, study: Study, definition: Definition, account_id: int) -> Row:
    """The job that has drawn them or will. Asking again starts no other."""
    wanted = _arguments(definition)
    # One figure is kept for the saved design, and one for each editor's unsaved form.
    own = f"editor {account_id}"
    kind = "saved" if wanted == _arguments(study.definition) else own
    with database.read() as connection:
        # What was drawn for the form serves once the form is saved.
        known = [
            jobs.latest(connection, "curves", study.id, each, **match)
            for match in ({"status": "done"}, {})
            for each in dict.fromkeys((kind, own))
        ]
    for job in known:
        worth_retrying = (
            job and job.status == "failed" and job.created_at < time.time() - _RETRY_SECONDS
        )
        if job and job.arguments == wanted and not worth_retrying:
            return job
    with database.write() as connection:
        jobs.enqueue(connection, "curves", study.id, kind, wanted)
        queued = jobs.latest(connection, "curves", study.id, kind)
    assert queued is not None
    return queued


def _arguments(definition: Definition) -> Json:
    task = definition.task
    relevant = task.predicted_from and {"type", *task.predicted_from}
    return {"task": task.model_dump(include=relevant)}
