"""Running the models on a stored study, for the command line and the background runner alike."""

from __future__ import annotations

from collections import UserDict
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
    cache = _StoredPredictions(database, study, kind)
    task, dataset = study_data(database, study.name, kind)
    files = task.report(
        dataset, replace(options, cache=cache, definition=study.definition), progress
    )
    # Even with nothing left to save, for the sake of the check.
    cache.save()
    cache.remove_outdated()
    return files


class _StoredPredictions(UserDict[str, bytes]):
    """Saves new predictions as they come, so that an interrupted analysis can go on from there.

    A key starts with the version of the models that made the prediction, and a colon.
    """

    def __init__(self, database: Database, study: Study, kind: str) -> None:
        self._database, self._study_id, self._kind = database, study.id, kind
        self._unsaved: dict[str, bytes] = {}
        self._version = ""
        with database.read() as connection:
            self._gone = erasures.by_cell(connection, study.id, kind)
            self.data = predictions.of_study(connection, study.id)

    def __setitem__(self, key: str, content: bytes) -> None:
        self.data[key] = self._unsaved[key] = content
        self._version = key[: key.find(":") + 1]
        if len(self._unsaved) == _PREDICTIONS_PER_WRITE:
            self.save()

    def save(self) -> None:
        with self._database.write() as connection:
            if erasures.by_cell(connection, self._study_id, self._kind) != self._gone:
                raise InputError("A participant was erased during the analysis. Run it again.")
            if self._unsaved:
                predictions.add(connection, self._study_id, self._unsaved)
        self._unsaved = {}

    def remove_outdated(self) -> None:
        outdated = [key for key in self.data if not key.startswith(self._version)]
        for start in range(0, len(outdated), _PREDICTIONS_PER_WRITE):
            with self._database.write() as connection:
                keys = outdated[start : start + _PREDICTIONS_PER_WRITE]
                predictions.remove(connection, self._study_id, keys)
