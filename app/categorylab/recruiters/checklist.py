"""What to see to in recruitment before a study opens."""

from collections.abc import Iterator

from categorylab.recruiters import setups
from categorylab.recruiters.plain import Plain
from categorylab.store import identities, tickets
from categorylab.store.database import Connection
from categorylab.studies.catalog import Study
from categorylab.studies.checklist_item import Item

_PAGE = "recruit.recruit"


def checklist_items(connection: Connection, study: Study) -> Iterator[Item]:
    recruiter = setups.of_study(connection, study.id).recruiter
    yield Item("ok", f"Recruitment: {recruiter.label}. {recruiter.summary}", _PAGE)
    if recruiter.link(study.path) is None and not tickets.count(connection, study.id):
        yield Item("warning", "No single-use link has been made, so nobody can get in.", _PAGE)
    platform = recruiter.name
    if platform != Plain.name and not identities.rehearsed(connection, study.id, platform):
        yield Item("warning", "No rehearsal of the platform’s link has reached the end.", _PAGE)
