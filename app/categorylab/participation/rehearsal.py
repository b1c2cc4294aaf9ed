"""Simulated participants and previews that the server plays itself, with no network."""

import secrets
import time
from dataclasses import replace

from categorylab.errors import InputError
from categorylab.participation import admission, progress
from categorylab.participation.payloads import Claim, Submission
from categorylab.participation.playing import Send, play
from categorylab.store import sessions
from categorylab.store.database import Connection, Database
from categorylab.studies import catalog
from categorylab.studies.catalog import Study
from categorylab.validation import Json


def join(
    connection: Connection, study: Study, *, model: str | None = None, cell: str | None = None
) -> str:
    """The token of a new simulated session, or without a model, of a preview. Never live."""
    kind, nonce = "simulated" if model else "preview", secrets.token_urlsafe(16)
    return admission.admit(connection, study, kind, nonce, cell=cell, simulated_model=model)


def deliver(connection: Connection, token: str, step: int | None, body: Json) -> Json:
    """What the session's routes do with a request."""
    if step is None:
        return progress.claim(connection, token, Claim.model_validate(body))
    return progress.respond(connection, token, step, Submission.model_validate(body))


def courteous_sender(database: Database, token: str) -> Send:
    """Writes one response at a time, and leaves the database alone for at least half the time."""

    def send(step: int | None, body: Json) -> Json:
        start = time.monotonic()
        with database.write() as connection:
            reply = deliver(connection, token, step, body)
        # The wait for the lock counts too, so a busier server is given more room.
        time.sleep(time.monotonic() - start)
        return reply

    return send


def start_preview(database: Database, name: str, condition: str, step: int) -> str:
    """The token of a preview in which a stand-in has answered the steps before `step`."""
    with database.write() as connection:
        study = catalog.named(connection, name)
        narrowed, cell = _in_condition(study, condition) if condition else (study, None)
        token = join(connection, narrowed, cell=cell)
        session, definition = progress.find(connection, token)
        if not 0 <= step < len(session.plan["steps"]):
            raise InputError("The design has no such step. It may have just been changed.")
    play(
        courteous_sender(database, token),
        definition,
        definition.task.stand_in(secrets.randbits(63)),
        until=step,
        understands=step >= session.plan["task_start"],
    )
    with database.write() as connection:
        # So that the researcher's browser is the first page, and has no feedback to catch up on.
        sessions.update(connection, session.id, {"page": None, "last_feedback": None})
    return token


def _in_condition(study: Study, condition: str) -> tuple[Study, str]:
    if condition not in study.definition.task.preview_conditions():
        raise InputError("The design has no such condition. It may have just been changed.")
    task, cell = study.definition.task.for_preview(condition)
    return replace(study, definition=study.definition.replacing(task=task)), cell
