"""One module for each type of job, named after it, with `run(database, study, job, progress)`."""

from collections.abc import Mapping
from importlib import import_module

from categorylab.errors import InputError
from categorylab.reports.cluster import on_cluster
from categorylab.reports.options import Progress
from categorylab.settings import load_settings
from categorylab.store.database import Database, Row
from categorylab.studies import catalog

Files = Mapping[str, bytes]


def run_job(database: Database, job: Row, progress: Progress) -> Files:
    with database.read() as connection:
        # None for a job that makes a study.
        study = catalog.find(connection, id=job.study_id)
    if study is None and job.study_id is not None:
        raise InputError("The study has been deleted.")
    with on_cluster(load_settings().cluster):
        files: Files = import_module(f"{__name__}.{job.type}").run(database, study, job, progress)
    return files
