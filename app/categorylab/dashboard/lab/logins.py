"""One browser's login. The signed cookie holds it whole, so starting one writes nothing."""

import secrets
import time

from categorylab.store import logins, researchers
from categorylab.store.database import Connection, Row

_LIFETIME_SECONDS = 30 * 86_400


def start(account: Row) -> str:
    return f"{account.login_key}.{secrets.token_urlsafe(12)}.{int(time.time()) + _LIFETIME_SECONDS}"


def account_of(connection: Connection, login: str) -> Row | None:
    match login.split("."):
        case [key, nonce, expires_at] if time.time() < int(expires_at):
            if not logins.has_ended(connection, nonce):
                return researchers.find(connection, login_key=key)
    return None


def end(connection: Connection, login: str) -> None:
    """Even a copy of the cookie is then worthless."""
    _, nonce, expires_at = login.split(".")
    logins.end(connection, nonce, int(expires_at))
