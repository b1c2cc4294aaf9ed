"""Draws the models' predictions for a design, which need not have been saved."""

from categorylab.background.jobs import Files
from categorylab.reports.options import Progress
from categorylab.store.database import Database, Row
from categorylab.studies import files
from categorylab.studies.catalog import Study


def run(_database: Database, _study: Study, job: Row, progress: Progress) -> Files:
    task = files.validate(job.arguments, "The design").task
    return {"curves.svg": task.predicted_figure(progress)}
