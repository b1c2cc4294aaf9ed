"""Analyses a study's participants."""

from categorylab.background.jobs import Files
from categorylab.reports.options import AnalysisOptions, Progress
from categorylab.store.database import Database, Row
from categorylab.studies import computing
from categorylab.studies.catalog import Study


def run(database: Database, study: Study, job: Row, progress: Progress) -> Files:
    return computing.analyse(database, study, job.kind, AnalysisOptions(**job.arguments), progress)
