"""Analyses a study's participants."""

from dataclasses import replace

from categorylab.background.jobs import Files
from categorylab.reports.options import AnalysisOptions, Progress
from categorylab.store.database import Database, Row
from categorylab.studies import computing
from categorylab.studies.catalog import Study


def run(database: Database, study: Study, job: Row, progress: Progress) -> Files:
    options = AnalysisOptions(**job.arguments)
    a, b = options.lapse_prior  # JSON has made it a list.
    options = replace(options, lapse_prior=(a, b))
    return computing.analyse(database, study, job.kind, options, progress)
