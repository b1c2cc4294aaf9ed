"""A study's way from draft to archive. No change of status stops anyone who has started."""

from typing import NamedTuple

from categorylab.errors import InputError
from categorylab.opening.checklist import checklist
from categorylab.payments import launching, syncing
from categorylab.recruiters import setups
from categorylab.settings import Settings
from categorylab.store import activity
from categorylab.store.database import Connection, Database
from categorylab.store.studies import IMPORTING
from categorylab.store.tables.payments import PROLIFIC
from categorylab.studies import catalog
from categorylab.studies.catalog import Status, Study

NEXT: dict[str, tuple[Status, ...]] = {
    "draft": ("open", "closed", "archived"),
    "open": ("paused", "closed"),
    "paused": ("open", "closed"),
    "closed": ("open", "archived"),
    "archived": ("closed",),
}
_SAID = {
    "open": "is open to participants.",
    "paused": "is paused. Nobody new gets in, and those under way can finish.",
    "closed": "is closed. Nobody new gets in, and those under way can finish.",
    "archived": "is archived. Its data stays as it is.",
}
_STILL_RECRUITS = (
    "This does not stop recruitment on the platform ({}). If it is still running, pause it there "
    "too, or people will keep coming and be turned away."
)
# Resuming there spends money, so an owner has to confirm it.
_STILL_PAUSED = "It is still paused on Prolific. An owner can resume it under Pay → Prolific study."


class Changed(NamedTuple):
    announcement: str
    # What is left to do on the platform.
    reminder: str | None


def change(database: Database, settings: Settings, name: str, status: Status, who: str) -> Changed:
    """Moves the study, and keeps Prolific from sending people whom it would now turn away."""
    with database.write() as connection:
        study = move(connection, name, status, who)
        recruiter = setups.of_study(connection, study.id).recruiter
    said, stops = f"'{name}' {_SAID[status]}", status in ("paused", "closed")
    reminder = _STILL_RECRUITS.format(recruiter.label) if stops and recruiter.remote else None
    try:
        with syncing.link_of(database, settings, study) as link:
            if link and stops and launching.stop_sending(link, who):
                said += " Prolific is sending nobody."
                reminder = None if recruiter.name == PROLIFIC else reminder
            elif link and status == "open" and syncing.describe(link).status == "PAUSED":
                reminder = _STILL_PAUSED
    except InputError as error:  # The change here stands, whatever Prolific makes of it.
        reminder = f"{error} {reminder or 'Check the study on Prolific.'}"
    return Changed(said, reminder)


def move(connection: Connection, name: str, status: Status, who: str) -> Study:
    """Call in a write transaction. Asking for the status that a study has changes nothing."""
    study = catalog.named(connection, name)
    if study.status == status:
        return study
    if study.status == IMPORTING:
        raise InputError(f"'{name}' is still being imported.")
    if status not in NEXT[study.status]:
        raise InputError(
            f"'{name}' is {'a draft' if study.status == 'draft' else study.status}, so it cannot "
            f"become {status}. It can become {' or '.join(NEXT[study.status])}."
        )
    if status == "open":
        stops = [item.text for item in checklist(connection, study) if item.level == "stop"]
        if stops:
            raise InputError(" ".join([f"'{name}' cannot open yet.", *stops]))
    catalog.set_status(connection, study, status)
    activity.record(
        connection, who, study.id, f"Changed the status from {study.status} to {status}"
    )
    return catalog.named(connection, name)
