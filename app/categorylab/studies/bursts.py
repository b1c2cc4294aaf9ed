"""Takes places back from a burst of sign-ups that go nowhere.

No address is stored, so a burst is known by what it does. A page that is open says so while it
is being read, which keeps a classroom of slow readers from looking like one.
"""

from categorylab.store import arrivals
from categorylab.store.database import Connection
from categorylab.studies import places
from categorylab.studies.catalog import Study

SILENT_SECONDS = 150
# Pages say that they are open for this long: see presence.js.
_WINDOW_SECONDS = 600
_FEWEST, _FEWEST_IN_A_SMALL_STUDY = 10, 3


def stalled_in_a_burst(connection: Connection, study: Study, now: float) -> list[int]:
    """The sessions that hold a place for nothing, if they are half of recent sign-ups or more."""
    assignment, since = study.definition.assignment, now - SILENT_SECONDS
    recent = arrivals.signed_up_between(connection, study.id, now - _WINDOW_SECONDS, since)
    # By when the place runs out, since that leaves out the server's own downtime.
    silent_until = places.held_until(assignment, since)
    stalled = [
        row
        for row in recent
        if row.status == "active" and not row.trials and row.place_until <= silent_until
    ]
    fewest = max(_FEWEST_IN_A_SMALL_STUDY, min(_FEWEST, study.places))
    if len(stalled) < max(fewest, len(recent) / 2):
        return []
    return [row.id for row in stalled if row.place_until > now]


def take_back(connection: Connection, study: Study, now: float) -> None:
    places.heartbeat(connection, now)
    if stalled := stalled_in_a_burst(connection, study, now):
        places.give_back(connection, *stalled)
        arrivals.raise_alert(connection, study.id, "burst", now, len(stalled))
