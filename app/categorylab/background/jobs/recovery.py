"""Finds whether a design can tell the models apart."""

from categorylab.background.jobs import Files
from categorylab.reports.options import Progress
from categorylab.reports.planning_options import RecoveryOptions
from categorylab.store.database import Database, Row
from categorylab.studies.catalog import Study


def run(_database: Database, study: Study, job: Row, progress: Progress) -> Files:
    return study.definition.task.recovery(study.name, RecoveryOptions(**job.arguments), progress)
