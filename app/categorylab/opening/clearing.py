"""Clearing a study's pilot data, and deleting a study that holds nothing else."""

import time

from categorylab.errors import InputError
from categorylab.recruiters import setups
from categorylab.store import activity, erasures, removal, studies, versions
from categorylab.store.database import Connection, Database
from categorylab.store.versions import PILOT_KINDS
from categorylab.studies import catalog
from categorylab.studies.catalog import Study

# Few enough that no live participant's trial waits long for the write lock.
_SESSIONS_PER_WRITE = 20


def clear_pilot(database: Database, study: Study, who: str) -> int:
    """Returns how many sessions went. Their analyses go too, and the dashboard's bots stop."""
    cleared = 0
    while True:
        start = time.monotonic()
        with database.write() as connection:
            removal.delete_jobs(connection, study.id, PILOT_KINDS, ["analysis", "bots"])
            erasures.clear_counts(connection, study.id, PILOT_KINDS)
            gone = removal.delete_sessions(connection, study.id, PILOT_KINDS, _SESSIONS_PER_WRITE)
            if gone and not cleared:
                what = "Cleared the previews and simulated participants"
                activity.record(connection, who, study.id, what)
        cleared += gone
        if gone < _SESSIONS_PER_WRITE:
            return cleared
        time.sleep(time.monotonic() - start)


def obstacle_to_deleting(connection: Connection, study: Study) -> str | None:
    if versions.has_had_participants(connection, study.id):
        return (
            f"'{study.name}' has had live or imported participants, so it cannot be deleted. "
            "Archiving a closed study puts it out of the way."
        )
    if study.status == "open":
        return f"'{study.name}' is open, and someone may be about to join. Close it first."
    for other in studies.newest_first(connection):
        # SQLite can give its id to the next study, whose participants would then be kept out.
        if study.id in setups.of_study(connection, other.id).earlier_studies:
            return (
                f"'{other.name}' keeps out those who took '{study.name}'. "
                "Change that on its Recruit tab first."
            )
    return None


def delete(database: Database, name: str, who: str) -> None:
    with database.read() as connection:
        study = _deletable(connection, name)
    clear_pilot(database, study, who)
    with database.write() as connection:
        removal.delete_study(connection, _deletable(connection, name).id)
        activity.record(connection, who, None, f"Deleted the study '{name}'")


def _deletable(connection: Connection, name: str) -> Study:
    study = catalog.named(connection, name)
    if obstacle := obstacle_to_deleting(connection, study):
        raise InputError(obstacle)
    return study
