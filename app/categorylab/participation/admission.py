"""From a link to a session. Nothing is stored, and no place is taken, before consent."""

import hashlib
import secrets
import time
from random import SystemRandom

from itsdangerous import BadData, URLSafeSerializer

from categorylab import __version__
from categorylab.participation.door import Arrival, Door
from categorylab.participation.steps import draw_plan
from categorylab.refusals import RefusedError
from categorylab.store import arrivals, identities, sessions
from categorylab.store.database import Connection
from categorylab.studies import places
from categorylab.studies.catalog import Study

_MOST_PLATFORM_PREVIEWS = 200


def _signer(key: str, link_path: str) -> URLSafeSerializer:
    return URLSafeSerializer(key, salt=f"consent {link_path}")


def _consent_mark(study: Study) -> str:
    return hashlib.sha256(study.definition.wording["consent"].encode()).hexdigest()[:12]


def issue_nonce(key: str, door: Door) -> str:
    """It ends in a mark of the consent text that comes with it."""
    return _signer(key, door.path).dumps(secrets.token_urlsafe(16) + _consent_mark(door.study))


def verify_nonce(key: str, link_path: str, signed: str) -> str:
    try:
        return str(_signer(key, link_path).loads(signed))
    except BadData:
        raise RefusedError("malformed", "nonce: it was not issued for this link") from None


def _cells_with_room(connection: Connection, study: Study, kind: str, now: float) -> dict[str, int]:
    """Refuses a newcomer for whom there is none. The pilot link always has room."""
    if kind == "live" and study.status != "open":
        text = "paused" if study.status == "paused" else "not_open"
        raise RefusedError("not_open", study.definition.wording[text])
    cells = places.open_cells(connection, study, kind, now)
    if not cells:
        raise RefusedError("full", study.definition.wording["full"])
    return cells


def check_newcomer(connection: Connection, door: Door, arrival: Arrival) -> None:
    """Refuses, before consent, whoever `enter` would refuse after it."""
    _check_person(connection, door, arrival)
    started = sessions.highest_number(connection, door.study.id, arrival.kind)
    # In a rush, this spares most visits the count of every cell.
    if started < door.study.places and door.study.status == "open":
        return
    with door.advising():
        _cells_with_room(connection, door.study, arrival.kind, time.time())


def _check_person(connection: Connection, door: Door, arrival: Arrival) -> None:
    study = door.study
    if arrival.visitor is None or door.pilot:
        return
    if arrival.kind != "live":
        # Anyone can make a link look like a platform's preview, so these get in sparingly.
        under_way = sessions.places_taken(connection, study.id, arrival.kind, time.time())
        if study.status != "open" or sum(under_way.values()) >= _MOST_PLATFORM_PREVIEWS:
            raise RefusedError("not_open", door.words("platform_preview"))
        return
    hashed = identities.person_hash(connection, arrival.recruiter.name, arrival.visitor.person)
    taken = identities.studies_taken(connection, hashed)
    with door.advising():
        if study.id in taken:
            again = "signed_up_again" if arrival.recruiter.turned_away else None
            raise RefusedError("took_part", door.words("took_part", again))
        if any(earlier in taken for earlier in door.setup.earlier_studies):
            raise RefusedError("took_part", door.words("took_earlier"))


def enter(
    connection: Connection,
    door: Door,
    arrival: Arrival,
    nonce: str,
    *,
    cell: str | None = None,
    simulated_model: str | None = None,
) -> str:
    """The token of the arrival's own session, or of a new one."""
    if token := sessions.token_for_nonce(connection, nonce):
        return token
    study, recruiter, visitor = door.study, arrival.recruiter, arrival.visitor
    if visitor and arrival.own:
        if recruiter.guessable(visitor):
            identities.mark_resumed_by_guessable_id(connection, arrival.own.session_id)
        return str(arrival.own.token)
    _check_person(connection, door, arrival)
    if not simulated_model and not nonce.endswith(_consent_mark(study)):
        raise RefusedError("consent_changed", study.definition.wording["consent_changed"])
    kind = "simulated" if simulated_model else arrival.kind
    with door.advising():
        token = admit(connection, study, kind, nonce, cell=cell, simulated_model=simulated_model)
    if visitor:
        session = sessions.by_token(connection, token)
        assert session is not None
        ids = (visitor.person, visitor.visit, visitor.details)
        identities.add(connection, session.id, recruiter.name, *ids)
        if visitor.testing and not door.pilot:
            arrivals.raise_alert(connection, study.id, "platform_preview", time.time())
    return token


def admit(
    connection: Connection,
    study: Study,
    kind: str,
    nonce: str,
    *,
    cell: str | None = None,
    simulated_model: str | None = None,
) -> str:
    """Start a session with a nonce that has none yet, and return its token."""
    now, random, definition = time.time(), SystemRandom(), study.definition
    places.heartbeat(connection, now)
    # Counting and adding share one write transaction, which makes assignment atomic.
    cells = _cells_with_room(connection, study, kind, now)
    cell = cell or places.choose_cell(cells, definition.assignment, random)
    token = secrets.token_urlsafe(24)
    sessions.add(
        connection,
        study.id,
        kind,
        draw_plan(definition, cell, random),
        token=token,
        nonce=nonce,
        cell=cell,
        status="active",
        simulated_model=simulated_model,
        software_version=__version__,
        texts_version=definition.texts_version,
        started_at=now,
        last_seen_at=now,
        place_until=places.held_until(definition.assignment, now),
        task_done=False,
        over_quota=False,
        step=0,
        tally={},
        trials=0,
    )
    return token
