"""Takes in Prolific's list of a study's submissions, whether from its API or its export."""

from collections import defaultdict
from collections.abc import Iterable

from categorylab.payments import restores
from categorylab.recruiters import setups
from categorylab.recruiters.prolific import Prolific
from categorylab.recruiters.prolific_api import Submission
from categorylab.store import erasures, identities, pay_states, submissions
from categorylab.store.database import Connection
from categorylab.store.tables.payments import GONE, PROLIFIC, SUBMITTED
from categorylab.studies import places
from categorylab.studies.catalog import Study
from categorylab.validation import Json

# Where one person has several submissions, the earliest of these speaks for them.
STATUSES = (
    "APPROVED",
    "PARTIALLY APPROVED",
    "AWAITING REVIEW",
    "ACTIVE",
    "RESERVED",
    "REJECTED",
    "SCREENED OUT",
    "TIMED-OUT",
    "RETURNED",
    "UNKNOWN",
)
# Each person's submissions, by the person's hash. It holds ids, so it is never stored.
Listing = dict[str, list[Submission]]


def _status(submission: Submission) -> str:
    return submission.status if submission.status in STATUSES else "UNKNOWN"


def by_person(connection: Connection, listed: Iterable[Submission]) -> Listing:
    hashed, listing = identities.hasher(connection, PROLIFIC), defaultdict(list)
    for submission in sorted(listed, key=lambda each: STATUSES.index(_status(each))):
        listing[hashed(submission.person)].append(submission)
    return dict(listing)


def recruiter(connection: Connection, study: Study) -> Prolific | None:
    found = setups.of_study(connection, study.id).used.get(PROLIFIC)
    return found if isinstance(found, Prolific) else None


def store(connection: Connection, study: Study, listing: Listing, as_of: float) -> None:
    _store_changes(connection, study, listing)
    pay_states.put(connection, study.id, listed_at=as_of)
    left = submissions.active_here(connection, study.id, GONE)
    places.give_back(connection, *(each.id for each in left if each.place_until > as_of))


def _store_changes(connection: Connection, study: Study, listing: Listing) -> None:
    settings = recruiter(connection, study)
    codes = settings.codes() if settings else {}
    endings = {"": "none", "NOCODE": "none"} | {codes[each].upper(): each for each in codes}
    before, changed = submissions.stored(connection, study.id), {}
    for person_hash, (submission, *_) in listing.items():
        now = _status(submission), endings.get((submission.code or "").strip().upper(), "other")
        then = before.get(person_hash)
        # An approval is final, so an older export cannot undo it.
        if then is None or (then != now and then[0] != "APPROVED"):
            changed[person_hash] = now
    if not changed:
        return
    known = {*submissions.visits(connection, study.id), *erasures.forgotten(connection, study.id)}
    new: list[Json] = []
    revised: list[Json] = []
    for person_hash, (status, code) in changed.items():
        row: Json = {"person_hash": person_hash, "status": status, "code": code}
        then = before.get(person_hash)
        # An id is stored once at most, so one that has been erased does not come back.
        if then is None or then[0] not in SUBMITTED:
            stranger = status in SUBMITTED and person_hash not in known
            row["person"] = listing[person_hash][0].person if stranger else None
        (revised if then else new).append(row)
    submissions.save(connection, study.id, revised, new)
    returned = [person_hash for person_hash in changed if changed[person_hash][0] == "RETURNED"]
    restores.doubt_if_ended_before(connection, study.id, returned)
