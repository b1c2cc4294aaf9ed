"""How long a study takes those who finish it."""

from statistics import median
from typing import NamedTuple

from categorylab.store import counts
from categorylab.store.database import Connection
from categorylab.studies.catalog import Study

# Keeps the page as quick for a study of any size.
LATEST_FINISHERS = 500


class Duration(NamedTuple):
    median_seconds: float
    people: int


def typical_duration(connection: Connection, study: Study, kind: str) -> Duration | None:
    seconds = counts.latest_durations(connection, study.id, kind, LATEST_FINISHERS)
    return Duration(median(seconds), len(seconds)) if seconds else None
