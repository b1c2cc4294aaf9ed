"""Finds how many participants a design needs."""

from categorylab.background.jobs import Files
from categorylab.reports.options import Progress
from categorylab.reports.planning_options import PowerOptions
from categorylab.store.database import Database, Row
from categorylab.studies import computing
from categorylab.studies.catalog import Study


def run(database: Database, study: Study, job: Row, progress: Progress) -> Files:
    pilot_name, definition = job.arguments["pilot"], study.definition
    pilot = computing.study_data(database, pilot_name, "live") if pilot_name else None
    options = PowerOptions(**job.arguments["options"])
    return definition.task.power(study.name, definition.minutes, options, pilot, progress)
