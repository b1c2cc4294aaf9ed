"""Prolific's exported CSV, which stands in for its API where there is no token."""

import re
import time

from categorylab.datasets.platform_file import read_rows
from categorylab.errors import InputError
from categorylab.payments import listing
from categorylab.recruiters.prolific_api import ID_PATTERN, Submission
from categorylab.store import activity, submissions
from categorylab.store.database import Database
from categorylab.studies.catalog import Study

_COLUMNS = {
    "id": ["Submission id", "session_id"],
    "person": ["Participant id"],
    "status": ["Status"],
    "code": ["Completion code", "entered_code"],
}


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.upper())


_STATUSES = {_letters(status): status for status in listing.STATUSES}


def read_export(content: bytes, source: str) -> list[Submission]:
    found = []
    for line, cells in read_rows(content, source, _COLUMNS):
        where, status = f"{source}, line {line}", _STATUSES.get(_letters(cells["status"]))
        for column in ("id", "person"):
            if not re.fullmatch(ID_PATTERN, cells[column]):
                raise InputError(
                    f"{where}: the {_COLUMNS[column][0]} is missing or damaged, as spreadsheets "
                    "can leave it. Upload the file as Prolific made it."
                )
        if status is None:
            raise InputError(f"{where}: the Status is none of {', '.join(listing.STATUSES)}.")
        fields = {"participant": cells["person"], "entered_code": cells["code"]}
        found.append(Submission.model_validate({"id": cells["id"], "status": status} | fields))
    return found


def upload(database: Database, study: Study, content: bytes, source: str, who: str) -> int:
    """Returns how many people the file lists."""
    listed = read_export(content, source)
    with database.read() as connection:
        people = listing.by_person(connection, listed)
        visits = submissions.visits(connection, study.id)
    # The same people take other studies, where their approvals say nothing about this one.
    same_visit = [
        visits[person] in (None, *(submission.id for submission in people[person]))
        for person in people.keys() & visits.keys()
    ]
    if sum(same_visit) * 2 <= len(same_visit):
        raise InputError(
            f"The submissions in {source} are not those that came to this study. "
            "Is it another study’s export?"
        )
    with database.write() as connection:
        listing.store(connection, study, people, time.time())
        activity.record(connection, who, study.id, "Uploaded Prolific’s export")
    return len(people)
