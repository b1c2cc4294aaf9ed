"""What someone sees at a study's link. Looking takes no place."""

import time
from urllib.parse import urlencode

from flask import redirect, request
from flask.typing import ResponseReturnValue

from categorylab.participation import admission, proof
from categorylab.participation.door import Arrival, Door
from categorylab.participation.page import render_page
from categorylab.recruiters.ids import AskForIdError, BadLinkError, NoVisitorError
from categorylab.recruiters.interface import Query
from categorylab.refusals import RefusedError
from categorylab.store import arrivals
from categorylab.store.database import Connection
from categorylab.studies.texts import to_html
from categorylab.validation import Json
from categorylab.web.context import database, public_link, settings, signing_key

# Bad links can come in floods, and trials must not queue behind the counting of them.
_BETWEEN_COUNTS_SECONDS = 1


def show(door: Door) -> ResponseReturnValue:
    try:
        with database().read() as connection:
            arrival = door.arrival(connection)
            if not proof.is_lacking(signing_key(), door, arrival):
                return _welcome(connection, door, arrival)
        arrival.recruiter.verify(door.query, public_link(door.path), database(), settings())
        ours = proof.seal(signing_key(), "proof", door, arrival)
        theirs = str(arrival.recruiter.signature_parameter())
        return _with_parameters(door, {"proof": ours, theirs: []})
    except BadLinkError as error:
        made_up = door.recruiter.made_up_ids()
        if door.pilot and made_up and not made_up.keys() & door.query.keys():
            return _with_parameters(door, made_up)
        if not door.pilot:
            _count(door, error)
        return _page(door, refusal=door.words(error.text)), 400
    except AskForIdError as error:
        return _page(door, ask={"name": error.parameter, "label": door.words(error.text)})
    except NoVisitorError as error:
        # They are deciding whether to accept, so they may read what they would consent to.
        with database().read() as connection:
            anyone = Arrival(door.recruiter, "preview" if door.pilot else "live")
            refusal = _refusal(connection, door, anyone)
        return _page(door, refusal=refusal, look_only=door.words(error.text))


def _welcome(connection: Connection, door: Door, arrival: Arrival) -> str:
    personal: Json = {}
    if arrival.visitor:
        # Remembering the session spares the owner of a guessable id from being taken for a guesser.
        guessable = arrival.recruiter.guessable(arrival.visitor)
        memory = proof.seal(signing_key(), "memory", door, arrival) if guessable else None
        personal = {"identified": True, "returning": arrival.own is not None, "memory": memory}
    refusal = "" if arrival.own else _refusal(connection, door, arrival)
    return _page(door, refusal=refusal, preview=arrival.kind != "live", **personal)


def _refusal(connection: Connection, door: Door, arrival: Arrival) -> str:
    try:
        admission.check_newcomer(connection, door, arrival)
    except RefusedError as refusal:
        return refusal.reason
    return ""


def _page(door: Door, *, refusal: str = "", **extra: object) -> str:
    """Even with a refusal, since someone who has already started can go on from it."""
    definition = door.study.definition
    usual = {
        "preview": door.pilot,
        "memory": None if door.pilot else request.script_root + door.path,
    }
    return render_page(
        "landing",
        definition,
        nonce=admission.issue_nonce(signing_key(), door),
        consent="" if refusal else to_html(definition.wording["consent"]),
        refusal=refusal,
        **usual | extra,
    )


def _with_parameters(door: Door, changed: Query) -> ResponseReturnValue:
    query = urlencode({**door.query, **changed}, doseq=True)
    return redirect(f"{request.script_root}{door.path}?{query}")


def _count(door: Door, error: BadLinkError) -> None:
    now = time.time()
    with database().read() as connection:
        latest = {row.name: row.last_at for row in arrivals.alerts(connection, door.study.id)}
    if abs(now - latest.get(error.fault, 0)) >= _BETWEEN_COUNTS_SECONDS:
        with database().write() as connection:
            arrivals.raise_alert(connection, door.study.id, error.fault, now)
