"""Takes in Prolific's list of a study's submissions, whether from its API or its export."""

from collections import defaultdict
from collections.abc import Iterable

from categorylab.payments import dues, restores
from categorylab.recruiters import setups
from categorylab.recruiters.prolific import Prolific
from categorylab.recruiters.prolific_api import Submission
from categorylab.store import erasures, identities, pay_states, submissions
from categorylab.store.database import Connection
from categorylab.store.submissions import GONE, PROLIFIC, SUBMITTED
from categorylab.studies import places
from categorylab.studies.catalog import Study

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
    """Does nothing if a later listing is there already."""
    if as_of < (pay_states.of_study(connection, study.id).listed_at or 0):
        return
    _store_changes(connection, study, listing)
    pay_states.put(connection, study.id, listed_at=as_of)
    left = submissions.active_here(connection, study.id, [*GONE, *SUBMITTED])
    holding = [each for each in left if each.prolific_status in GONE and each.place_until > as_of]
    places.give_back(connection, *(session.id for session in holding))
    for session in left:
        if session.task_done:  # They left on the closing questions, or are about to finish.
            dues.on_end(connection, study.definition, session._asdict())


def _store_changes(connection: Connection, study: Study, listing: Listing) -> None:
    settings = recruiter(connection, study)
    endings = (
        {code.upper(): ending for ending, code in settings.codes().items()} if settings else {}
    )
    before, changed = submissions.stored(connection, study.id), []
    for person_hash, (submission, *_) in listing.items():
        given = (submission.code or "").strip().upper()
        code = "none" if given in ("", "NOCODE") else endings.get(given, "other")
        then = before.get(person_hash)
        # An approval is final, so an older export cannot undo it.
        if then != (_status(submission), code) and not (then and then[0] == "APPROVED"):
            changed.append(
                {"person_hash": person_hash, "status": _status(submission), "code": code}
            )
    if not changed:
        return
    known = submissions.visits(connection, study.id).keys() | erasures.forgotten(
        connection, study.id
    )
    rows = [
        row | {"person": listing[row["person_hash"]][0].person}
        if row["status"] in SUBMITTED and row["person_hash"] not in known
        else row | {"person": None}
        for row in changed
    ]
    submissions.add(connection, study.id, [r for r in rows if r["person_hash"] not in before])
    for row in rows:
        if then := before.get(row["person_hash"]):
            if then[0] in SUBMITTED:  # Their id is there already, unless it has been erased.
                del row["person"]
            submissions.change(connection, study.id, row)
        if row["status"] == "RETURNED":
            restores.doubt_if_ended_before(connection, study.id, row["person_hash"])
