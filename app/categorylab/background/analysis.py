"""The job that analyses a study for the dashboard."""

from categorylab.reports.options import AnalysisOptions, Progress
from categorylab.store.database import Database, Row
from categorylab.studies import catalog

JOB_TYPE = "analysis"


def run(database: Database, job: Row, progress: Progress) -> dict[str, bytes]:
    from categorylab.datasets.from_study import read_study

    with database.read() as connection:
        study = catalog.find(connection, id=job.study_id)
        assert study is not None  # Its jobs are deleted with it.
        dataset = read_study(connection, study, job.kind)
    return study.definition.task.report(dataset, AnalysisOptions(**job.arguments), progress)
