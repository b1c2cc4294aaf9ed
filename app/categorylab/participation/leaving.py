"""Ending a session early, with its responses kept or deleted. Both are safe to repeat."""

import time

from categorylab.ethics import erasure
from categorylab.participation import progress
from categorylab.recruiters import exits
from categorylab.refusals import RefusedError
from categorylab.store import activity, erasures
from categorylab.store.database import Connection, Row
from categorylab.studies.catalog import stored_definition
from categorylab.studies.definition import Definition
from categorylab.validation import Json


def erased_from(connection: Connection, token: str) -> Definition | None:
    """The study that a link led to, if its session has been erased."""
    stored = erasures.definition_behind(connection, token)
    return stored_definition(stored) if stored else None


def stop(connection: Connection, token: str) -> Json:
    """Returns the last page's view. A session that has ended stays as it ended."""
    session, definition = progress.find(connection, token)
    ended = _end_as(connection, definition, session, "stopped")
    return progress.current_view(connection, definition, ended)


def withdraw(connection: Connection, token: str) -> Json:
    """Returns the last page's view. Only the first reply can have a code or a way back."""
    if definition := erased_from(connection, token):
        return progress.leaving_view(definition, "withdrawn")
    session, definition = progress.find(connection, token)
    if not exits.may_withdraw(connection, session):
        raise RefusedError("not_allowed", definition.wording["withdraw_by_contact"])
    ended = _end_as(connection, definition, session, "withdrawn")
    # Whoever was screened out leaves their platform as such. A finisher is still owed their code.
    status = "screened_out" if ended["status"] == "screened_out" else "withdrawn"
    view = progress.current_view(connection, definition, ended | {"status": status})
    erasure.erase_session(connection, session, "participant")
    what = f"Withdrew as {session.kind} participant {session.participant}, and was erased"
    activity.record(connection, "participant", session.study_id, what)
    return view | progress.leaving_view(definition, "withdrawn")


def erase(connection: Connection, session: Row, who: str) -> None:
    """At a researcher's request. A session under way ends as if withdrawn."""
    _end_as(connection, stored_definition(session.definition), session, "withdrawn")
    erasure.erase_session(connection, session, "researcher")
    what = f"Erased {session.kind} participant {session.participant}"
    activity.record(connection, who, session.study_id, what)


def _end_as(connection: Connection, definition: Definition, session: Row, status: str) -> Json:
    if session.status != "active":
        return session._asdict()
    changes: Json = {"status": status, "place_until": 0, "last_step": None, "last_feedback": None}
    if session.task_done:
        changes |= progress.completion(time.time())
    progress.end(connection, definition, session, changes)
    return session._asdict() | changes
