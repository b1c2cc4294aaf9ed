"""Reads a study's state from Prolific's API."""

import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass

from categorylab.errors import InputError
from categorylab.payments import listing
from categorylab.payments.listing import Listing
from categorylab.recruiters.prolific_api import Prolific, ProlificStudy
from categorylab.settings import Settings
from categorylab.store import pay_states
from categorylab.store.database import Database, Row
from categorylab.studies import catalog
from categorylab.studies.catalog import Study

_BUSY_SECONDS, _AFTER_ERROR_SECONDS, _QUIET_SECONDS = 10, 60, 300
# So that a large study makes no more than one request in two seconds.
_SECONDS_PER_SUBMISSION = 0.02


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
            study = catalog.find(connection, id=study_id)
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
    busy = described.status in ("PUBLISHING", "ACTIVE") or any(
        submission.status in ("RESERVED", "ACTIVE") for submission in listed
    )
    # A draft can be published on Prolific's own pages at any moment.
    busy |= study.status == "open" and described.status in ("UNPUBLISHED", "SCHEDULED", "PAUSED")
    pause = max(_BUSY_SECONDS if busy else _QUIET_SECONDS, len(listed) * _SECONDS_PER_SUBMISSION)
    with link.database.write() as connection:
        listing.store(connection, study, people, began)
        state = {"described": described.model_dump(), "next_sync_at": time.time() + pause}
        pay_states.put(connection, study.id, sync_error=None, **state)
    return people


def sync_soon(link: Link) -> None:
    with link.database.write() as connection:
        pay_states.put(connection, link.study.id, next_sync_at=time.time() + _BUSY_SECONDS)
