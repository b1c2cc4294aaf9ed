"""Fills a study with simulated participants."""

from categorylab.background.jobs import Files
from categorylab.participation import rehearsal
from categorylab.participation.playing import draw_bots, play
from categorylab.refusals import RefusedError
from categorylab.reports.options import Progress
from categorylab.store import jobs
from categorylab.store.database import Connection, Database, Row
from categorylab.studies.catalog import Study


def run(database: Database, study: Study, job: Row, progress: Progress) -> Files:
    model, count = job.arguments["model"], job.arguments["count"]

    def still_wanted(connection: Connection) -> bool:
        """Clearing the pilot data or changing the design deletes the job, and its sessions."""
        return jobs.latest(connection, job.type, study.id, job.kind, status="running") is not None

    for done, bot in enumerate(draw_bots(study.definition, model, count, None)):
        progress(done / count, f"{done} of {count} simulated participants have finished")
        with database.write() as connection:
            if not still_wanted(connection):
                return {}
            token = rehearsal.join(connection, study, model=model)
        try:
            play(rehearsal.courteous_sender(database, token), study.definition, bot)
        except RefusedError as refusal:
            # Their session was cleared or erased in mid-play.
            if refusal.name != "unknown_link":
                raise
    with database.write() as connection:
        if job.arguments["analyse"] and still_wanted(connection):
            jobs.enqueue(connection, "analysis", study.id, job.kind, {})
    return {}
