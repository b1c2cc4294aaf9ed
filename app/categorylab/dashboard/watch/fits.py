"""One participant's rows in the tables of the latest analysis."""

import csv
import re
from typing import NamedTuple

from categorylab.dashboard.job_state import JobState, job_state
from categorylab.store import jobs
from categorylab.store.database import Connection, Row
from categorylab.studies.catalog import Study


class Fits(NamedTuple):
    analysis: JobState
    # A row of trial-fit.csv for each model, the most probable first.
    by_trial: list[dict[str, str]]
    # Their row of best-fit.csv, where the task has that table.
    by_block: dict[str, str] | None


def fits_of(connection: Connection, study: Study, session: Row) -> Fits:
    analysis = job_state(connection, "analysis", study, session.kind)

    def theirs(file: str) -> list[dict[str, str]]:
        content = analysis.done and jobs.file(connection, study.id, analysis.done.id, file)
        return _rows(content, session.participant) if content else []

    by_trial = sorted(theirs("trial-fit.csv"), key=lambda row: -float(row["log_evidence"]))
    return Fits(analysis, by_trial, next(iter(theirs("best-fit.csv")), None))


def _rows(table: bytes, participant: int) -> list[dict[str, str]]:
    """The participant is the first column. Parsing every line would slow a large study's pages."""
    lines = [table[: table.index(b"\n")], *re.findall(rb"\n(%d,.*)" % participant, table)]
    return list(csv.DictReader(line.decode() for line in lines))
