"""From a link to a session. Nothing is stored, and no place is taken, before consent."""

import secrets
import time
from random import SystemRandom

from itsdangerous import BadData, URLSafeSerializer

from categorylab import __version__
from categorylab.participation.refusals import RefusedError
from categorylab.participation.steps import draw_plan
from categorylab.store import sessions
from categorylab.store.database import Connection
from categorylab.studies import places
from categorylab.studies.catalog import Study


def _signer(key: str, link_path: str) -> URLSafeSerializer:
    return URLSafeSerializer(key, salt=f"consent {link_path}")


def issue_nonce(key: str, link_path: str) -> str:
    return _signer(key, link_path).dumps(secrets.token_urlsafe(16))


def verify_nonce(key: str, link_path: str, signed: str) -> str:
    try:
        return str(_signer(key, link_path).loads(signed))
    except BadData:
        raise RefusedError("malformed", "nonce: it was not issued for this link") from None


def cells_with_room(connection: Connection, study: Study, kind: str, now: float) -> dict[str, int]:
    """Refuses a newcomer for whom there is none. The pilot link always has room."""
    if kind == "live" and study.status != "open":
        raise RefusedError("not_open", study.definition.wording["not_open"])
    cells = places.open_cells(connection, study, kind, now)
    if not cells:
        raise RefusedError("full", study.definition.wording["full"])
    return cells


def admit(
    connection: Connection,
    study: Study,
    kind: str,
    nonce: str,
    *,
    cell: str | None = None,
    simulated_model: str | None = None,
) -> str:
    """Start a session and return its token. The same nonce always gets the same session."""
    if token := sessions.token_for_nonce(connection, nonce):
        return token
    now, random, definition = time.time(), SystemRandom(), study.definition
    places.heartbeat(connection, now)
    # Counting and adding share one write transaction, which makes assignment atomic.
    cells = cells_with_room(connection, study, kind, now)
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
