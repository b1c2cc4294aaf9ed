"""Storing an edit, once the researcher has agreed to whatever it deletes."""

from categorylab.dashboard.access import acting, researcher
from categorylab.opening.clearing import clear_pilot
from categorylab.store import versions
from categorylab.store.database import Connection
from categorylab.studies import catalog, changes
from categorylab.studies.catalog import Study
from categorylab.studies.definition import Definition
from categorylab.studies.following import follow_settings
from categorylab.web.context import database


class WouldDeleteError(Exception):
    """Its message says what."""


def what_a_change_deletes(connection: Connection, study: Study) -> str:
    """In words, for a change to the design itself. Empty if there is nothing to lose."""
    if catalog.is_frozen(connection, study):
        return ""
    people = versions.count_pilots(connection, study.id)
    lost = [f"{people:,} preview or simulated participant{'s' * (people > 1)}"] if people else []
    if versions.has_results(connection, study.id):
        lost.append("the stored results and planning")
    return " and ".join(lost)


def store(study: Study, definition: Definition, *, may_delete: bool) -> tuple[str, int]:
    """Returns what was done, and the number of the version that now stands."""
    definition = follow_settings(definition, study.definition)
    made, lost = changes.between(study.definition, definition), ""
    if may_delete and changes.alter_design(made):
        with database().read() as connection:
            if not catalog.objections(connection, study, definition):
                lost = what_a_change_deletes(connection, study)
    if lost:
        # A few at a time. Left to the revision, a large pilot would hold up other studies' trials.
        clear_pilot(database(), study, researcher().email)
    with database().write() as connection:
        unagreed = changes.alter_design(made) and not may_delete
        if unagreed and (at_stake := what_a_change_deletes(connection, study)):
            raise WouldDeleteError(at_stake)
        catalog.revise(connection, study, definition, acting(connection).email)
        number = versions.current_number(connection, study.id)
    done = f"Saved: {changes.listed(made)}." if made else "Nothing had changed."
    return f"{done} Deleted {lost}." if lost else done, number
