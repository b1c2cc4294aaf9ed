"""Names each way in which we and Prolific can disagree, and what to do about it."""

from typing import NamedTuple

from categorylab.store import disagreements, pay_states
from categorylab.store.database import Connection, Row


class Kind(NamedTuple):
    heading: str
    advice: str


# The most pressing first.
KINDS = {
    "paid_both_ways": Kind(
        "Approved, and also sent their pay as a bonus",
        "The submission was reinstated on Prolific after its pay had been sent another way.",
    ),
    "no_data": Kind(
        "Submitted on Prolific, with no data here",
        "Ask them to return it. Prolific approves whatever is left for 21 days. After a restore, "
        "they may instead have taken part since the backup.",
    ),
    "unfinished": Kind(
        "Submitted on Prolific, but did not finish here",
        "Ask them to return it. Prolific approves whatever is left for 21 days, and does not "
        "allow a rejection for failed comprehension. After a restore, they may instead have "
        "finished since the backup.",
    ),
    "timed_out": Kind(
        "Finished here, but timed out on Prolific",
        "Prolific does not pay them unless you approve them. They are on the list to approve.",
    ),
    "returned": Kind(
        "Finished here, but returned on Prolific",
        "A returned submission cannot be approved, so their pay goes on the list of bonuses.",
    ),
    "no_code": Kind(
        "Finished here, but did not give the code for completed",
        "Their data is whole, so they are on the list to approve.",
    ),
    "not_approved": Kind(
        "Finished here, but not approved on Prolific",
        "If that is a mistake, put it right on Prolific.",
    ),
    "not_submitted": Kind(
        "Finished here, but still under way on Prolific",
        "They can be approved once they give their code or time out.",
    ),
    "not_listed": Kind(
        "Finished here, but not on Prolific’s list",
        "The list may be older than they are, or their link came from somewhere else.",
    ),
    "other_bonus": Kind(
        "Has a bonus on Prolific that is not recorded here",
        "It may have been paid on Prolific’s own pages.",
    ),
}
CODES = {
    "finished": "Completed",
    "declined": "No consent",
    "screened_out": "Failed comprehension",
    "unsuitable_device": "Unsuitable device",
    "other": "Not one of this study’s",
    "none": "None",
}


def find(connection: Connection, study_id: int) -> list[Row]:
    listed_at = pay_states.of_study(connection, study_id).listed_at
    if listed_at is None:
        return []
    found = [
        *disagreements.among_finishers(connection, study_id, listed_at),
        *disagreements.among_the_rest(connection, study_id),
    ]
    order = list(KINDS)
    return sorted(
        found, key=lambda row: (order.index(row.kind), row.participant or 0, row.person or "")
    )
