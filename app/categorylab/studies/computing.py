"""Running the models on a stored study, for the command line and the background runner alike."""

from __future__ import annotations

from collections import ChainMap
from dataclasses import replace
from typing import TYPE_CHECKING

from categorylab.errors import InputError
from categorylab.reports.options import AnalysisOptions, Progress
from categorylab.store import erasures, predictions
from categorylab.store.database import Database
from categorylab.studies import catalog
from categorylab.studies.catalog import Study
from categorylab.studies.tallies import require_participants
from categorylab.tasks.interface import Task

if TYPE_CHECKING:
    from categorylab.datasets.dataset import Dataset

# Few enough that no participant's trial waits long for the write lock.
_PREDICTIONS_PER_WRITE = 500


def study_data(database: Database, name: str, kind: str) -> tuple[Task, Dataset]:
    from categorylab.datasets.from_study import read_study

    with database.read() as connection:
        study = catalog.named(connection, name)
        require_participants(connection, study, kind)
        return study.definition.task, read_study(connection, study, kind)


def analyse(
    database: Database, study: Study, kind: str, options: AnalysisOptions, progress: Progress
) -> dict[str, bytes]:
    fresh: dict[str, bytes] = {}
    with database.read() as connection:
        gone = erasures.by_cell(connection, study.id, kind)
        cache = ChainMap(fresh, predictions.of_study(connection, study.id))
    task, dataset = study_data(database, study.name, kind)
    files = task.report(
        dataset, replace(options, cache=cache, definition=study.definition), progress
    )
    found = list(fresh.items())
    # At least once, for the sake of the check.
    for start in range(0, len(found) or 1, _PREDICTIONS_PER_WRITE):
        with database.write() as connection:
            if erasures.by_cell(connection, study.id, kind) != gone:
                raise InputError("A participant was erased during the analysis. Run it again.")
            if batch := dict(found[start : start + _PREDICTIONS_PER_WRITE]):
                predictions.add(connection, study.id, batch)
    return files
