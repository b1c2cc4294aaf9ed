"""Excluding a participant by hand, and undoing that. Neither touches their pay."""

import time

from categorylab.errors import InputError
from categorylab.quality.assessment import OUTDATED, assess
from categorylab.store import erasures, results, sessions
from categorylab.store.database import Connection, Row
from categorylab.studies import places
from categorylab.studies.catalog import stored_definition

LONGEST_REASON = 300


def exclude(connection: Connection, session: Row, typed_reason: str) -> None:
    reason = " ".join(typed_reason.replace("\0", " ").split())
    if not reason:
        raise InputError("An exclusion needs a reason, which the report will show.")
    if len(reason) > LONGEST_REASON:
        raise InputError(f"A reason can have {LONGEST_REASON} characters, not {len(reason):,}.")
    if session.excluded_by:
        raise InputError(f"Participant {session.participant} is already excluded.")
    # Viewers see a reason, and it outlives the erasure of ids.
    if erasures.any_id_in(connection, session.study_id, reason):
        raise InputError("Leave any platform id out of the reason: reports and exports show it.")
    sessions.update(connection, session.id, {"excluded_by": "hand", "exclusion_reason": reason})
    results.outdate(connection, session.study_id, session.kind, OUTDATED)


def undo(connection: Connection, session: Row) -> bool:
    """Returns whether this overfills their cell, because their place was given to someone else."""
    if session.excluded_by != "hand":
        raise InputError(f"Participant {session.participant} is not excluded by hand.")
    definition, now = stored_definition(session.definition), time.time()
    overfills = places.overfills(connection, session._asdict(), definition.assignment, now)
    changes = {"excluded_by": None, "exclusion_reason": None}
    sessions.update(
        connection, session.id, changes | {"over_quota": session.over_quota or overfills}
    )
    results.outdate(connection, session.study_id, session.kind, OUTDATED)
    under_way = session.status == "active" and not session.task_done and session.place_until > now
    # The rules were kept from them meanwhile. An imported session never had a page.
    if session.page is not None and not under_way:
        assess(connection, definition, session._asdict() | changes)
    return overfills
