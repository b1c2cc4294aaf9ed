"""What each type of job does."""

from collections.abc import Callable, Mapping

from categorylab.reports.cluster import on_cluster
from categorylab.reports.options import AnalysisOptions, Progress
from categorylab.reports.planning_options import PowerOptions, RecoveryOptions
from categorylab.settings import load_settings
from categorylab.store.database import Database, Row
from categorylab.studies import catalog, computing
from categorylab.studies.catalog import Study

Files = Mapping[str, bytes]


def run_job(database: Database, job: Row, progress: Progress) -> Files:
    with database.read() as connection:
        study = catalog.find(connection, id=job.study_id)
    assert study is not None  # Its jobs are deleted with it.
    with on_cluster(load_settings().cluster):
        return _HANDLERS[job.type](database, study, job, progress)


def _analysis(database: Database, study: Study, job: Row, progress: Progress) -> Files:
    return computing.analyse(database, study, job.kind, AnalysisOptions(**job.arguments), progress)


def _recovery(_database: Database, study: Study, job: Row, progress: Progress) -> Files:
    return study.definition.task.recovery(study.name, RecoveryOptions(**job.arguments), progress)


def _power(database: Database, study: Study, job: Row, progress: Progress) -> Files:
    pilot_name, definition = job.arguments["pilot"], study.definition
    pilot = computing.study_data(database, pilot_name, "live") if pilot_name else None
    options = PowerOptions(**job.arguments["options"])
    return definition.task.power(study.name, definition.minutes, options, pilot, progress)


_HANDLERS: dict[str, Callable[[Database, Study, Row, Progress], Files]] = {
    "analysis": _analysis,
    "recovery": _recovery,
    "power": _power,
}
