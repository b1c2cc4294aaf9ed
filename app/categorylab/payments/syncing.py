"""Reads a study's state from Prolific's API."""

import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass

from categorylab.errors import InputError
from categorylab.payments import listing
from categorylab.payments.listing import Listing
from categorylab.recruiters.prolific_api import Prolific, ProlificStudy, Submission
from categorylab.settings import Settings
from categorylab.store import pay_states
from categorylab.store.database import Connection, Database, Row
from categorylab.studies import catalog, places
from categorylab.studies.catalog import Study

_FULL_SECONDS, _BUSY_SECONDS, _AFTER_ERROR_SECONDS, _QUIET_SECONDS = 2, 10, 60, 300
# So that a large study makes no more than one request a second.
_SECONDS_PER_SUBMISSION = 0.01


@dataclass(frozen=True)
class Link:
    """A study of ours, and the one on Prolific that it is connected to."""

    database: Database
    study: Study
    api: Prolific
    prolific_id: str


def uses_api(settings: Settings, state: Row) -> bool:
    return bool(settings.prolific_token and state.prolific_id)


@contextmanager
def link_of(database: Database, settings: Settings, study: Study) -> Iterator[Link | None]:
    with database.read() as connection:
        state = pay_states.of_study(connection, study.id)
    if not uses_api(settings, state):
        yield None
        return
    with closing(Prolific(settings)) as api:
        yield Link(database, study, api, state.prolific_id)


def links_of(database: Database, settings: Settings, study_ids: Iterable[int]) -> Iterator[Link]:
    for study_id in study_ids:
        with database.read() as connection:
            try:
                study = catalog.find(connection, id=study_id)
            except catalog.UnreadableStudyError:  # It must not hold up the studies after it.
                continue
        if study:
            with link_of(database, settings, study) as link:
                yield from [link] if link else []


def describe(link: Link) -> ProlificStudy:
    described = link.api.study(link.prolific_id)
    with link.database.write() as connection:
        pay_states.put(connection, link.study.id, described=described.model_dump())
    return described


def sync(link: Link) -> Listing:
    began, study = time.time(), link.study
    try:
        described = link.api.study(link.prolific_id)
        listed = link.api.submissions(link.prolific_id)
    except InputError as error:
        with link.database.write() as connection:
            again = time.time() + _AFTER_ERROR_SECONDS
            pay_states.put(connection, study.id, sync_error=str(error), next_sync_at=again)
        raise
    with link.database.read() as connection:
        people = listing.by_person(connection, listed)
        pause = _pause(connection, study, described, listed)
    with link.database.write() as connection:
        # A sync that began later may have ended first.
        if began < (pay_states.of_study(connection, study.id).listed_at or 0) <= time.time():
            return people
        listing.store(connection, study, people, began)
        state = {"described": described.model_dump(), "next_sync_at": time.time() + pause}
        pay_states.put(connection, study.id, sync_error=None, **state)
    return people


def _pause(
    connection: Connection, study: Study, described: ProlificStudy, listed: list[Submission]
) -> float:
    # A draft can be published, or a pause ended, on Prolific's own pages at any moment.
    may_recruit = study.status == "open" and described.status not in (
        "AWAITING REVIEW",
        "COMPLETED",
    )
    if any(submission.status in ("RESERVED", "ACTIVE") for submission in listed):
        # When we are full, whoever replaces a return is turned away until we hear of it.
        has_room = places.open_cells(connection, study, "live", time.time())
        seconds = _BUSY_SECONDS if has_room else _FULL_SECONDS
    else:
        seconds = _BUSY_SECONDS if may_recruit or described.status == "ACTIVE" else _QUIET_SECONDS
    return max(seconds, len(listed) * _SECONDS_PER_SUBMISSION)


def sync_soon(link: Link) -> None:
    with link.database.write() as connection:
        pay_states.put(connection, link.study.id, next_sync_at=time.time() + _BUSY_SECONDS)
