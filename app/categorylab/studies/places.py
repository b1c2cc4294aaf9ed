"""Who holds a place in which cell, and where the next participant goes."""

from random import Random

from categorylab.store import arrivals, installation, sessions
from categorylab.store.database import Connection, Row
from categorylab.studies.catalog import Study
from categorylab.studies.definition import Assignment
from categorylab.validation import Json

HEARTBEAT_SECONDS = 10
_OUTAGE_SECONDS = 3 * HEARTBEAT_SECONDS


def heartbeat(connection: Connection, now: float) -> None:
    """Note that the server is up. Time that it was down is not held against participants."""
    last = float(installation.get(connection, "heartbeat") or now)
    if 0 < now - last < 1:
        return
    if now - last > _OUTAGE_SECONDS:
        sessions.extend_places(connection, held_at=last, seconds=now - last)
    installation.put(connection, "heartbeat", repr(now))


def open_cells(connection: Connection, study: Study, kind: str, now: float) -> dict[str, int]:
    """Places taken in each cell that has room. Only live participants have a quota."""
    taken = sessions.places_taken(connection, study.id, kind, now)
    return {
        cell: taken.get(cell, 0)
        for cell in study.definition.task.cells()
        if kind != "live" or taken.get(cell, 0) < study.definition.assignment.quota
    }


def choose_cell(cells: dict[str, int], assignment: Assignment, random: Random) -> str:
    fewest = min(cells.values())
    balanced = assignment.method == "balanced"
    return random.choice([cell for cell, taken in cells.items() if taken == fewest or not balanced])


def held_until(assignment: Assignment, now: float) -> float:
    return now + assignment.idle_minutes * 60


def renew(connection: Connection, session: Row, assignment: Assignment, now: float) -> Json:
    """The changes to a session on any contact. Whoever comes back late may always go on."""
    changes: Json = {"last_seen_at": now, "place_until": held_until(assignment, now)}
    if session.kind == "live" and not session.task_done and session.place_until <= now:
        heartbeat(connection, now)
        if overfills(connection, session._asdict() | changes, assignment, now):
            changes["over_quota"] = True
    return changes


def overfills(connection: Connection, session: Json, assignment: Assignment, now: float) -> bool:
    """For someone who had lost their place, by idling or exclusion, and is to count again."""
    counts = session["kind"] == "live" and (session["task_done"] or session["place_until"] > now)
    return bool(counts) and sessions.others_in_cell(connection, session, now) >= assignment.quota


def give_back(connection: Connection, *session_ids: int) -> None:
    """Free places at once. Their holders may still come back and finish, as anyone late may.

    Someone with every trial stored keeps theirs, since their data fills it.
    """
    arrivals.end_places(connection, session_ids)


def keep(connection: Connection, session: Row, assignment: Assignment, now: float) -> bool:
    """An open page keeps a place that is still held, until the first trial. Says if it did."""
    kept = session.status == "active" and not session.trials and session.place_until > now
    if kept:
        sessions.update(connection, session.id, {"place_until": held_until(assignment, now)})
    return bool(kept)
