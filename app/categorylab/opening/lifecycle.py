"""A study's way from draft to archive. No change of status stops anyone who has started."""

from categorylab.errors import InputError
from categorylab.opening.checklist import checklist
from categorylab.recruiters import setups
from categorylab.store import activity
from categorylab.store.database import Connection
from categorylab.store.studies import IMPORTING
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


def announcement(name: str, status: Status) -> str:
    return f"'{name}' {_SAID[status]}"


def reminder(connection: Connection, study: Study) -> str | None:
    """What is left to do on the platform, which knows nothing of a study's status here."""
    recruiter = setups.of_study(connection, study.id).recruiter
    if study.status not in ("paused", "closed") or recruiter.name in ("plain", "lab"):
        return None
    return (
        f"This does not stop recruitment on the platform ({recruiter.label}). If it is still "
        "running, pause it there too, or people will keep coming and be turned away."
    )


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
