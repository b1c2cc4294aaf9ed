"""Ties a confirmation to exactly what its page showed."""

import secrets

from itsdangerous import BadData, URLSafeTimedSerializer

from categorylab.errors import InputError
from categorylab.payments import restores
from categorylab.store import installation
from categorylab.store.database import Connection
from categorylab.validation import Json

_VALID_SECONDS = 15 * 60


def _signer(connection: Connection, study_id: int, purpose: str) -> URLSafeTimedSerializer:
    # A restore forgets which confirmations were used, so it voids them all.
    salt = f"{purpose} {study_id} {restores.last(connection)}"
    return URLSafeTimedSerializer(str(installation.get(connection, "signing_key")), salt=salt)


def seal(connection: Connection, study_id: int, purpose: str, shown: Json) -> str:
    return _signer(connection, study_id, purpose).dumps(shown | {"nonce": secrets.token_hex(16)})


def unseal(connection: Connection, study_id: int, purpose: str, sealed: str) -> Json:
    restores.require_unlocked(connection, study_id)
    try:
        shown: Json = _signer(connection, study_id, purpose).loads(sealed, max_age=_VALID_SECONDS)
    except BadData:
        raise InputError(
            "That confirmation has expired, so nothing was done. Start again."
        ) from None
    return shown
