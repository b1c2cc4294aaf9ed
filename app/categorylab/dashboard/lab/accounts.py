"""Researchers' accounts: the first one, logging in, and passwords."""

import secrets
import time

from werkzeug.security import check_password_hash, generate_password_hash

from categorylab.errors import InputError
from categorylab.store import installation, researchers
from categorylab.store.database import Connection, Database

SHORTEST_PASSWORD = 10
_TRIES_BEFORE_LOCK = 5
_LOCK_SECONDS = 60
_WRONG = "That email address and password do not match an account."


def setup_token(connection: Connection) -> str | None:
    """The secret in the link that creates the first account, for as long as there is none."""
    if researchers.any_exist(connection):
        return None
    return installation.secret(connection, "setup_token")


def is_setup_token(connection: Connection, token: str) -> bool:
    expected = installation.get(connection, "setup_token")
    return expected is not None and secrets.compare_digest(token.encode(), expected.encode())


def create_first(database: Database, token: str, email: str, password: str) -> str:
    """Returns the account's login key."""
    credentials = _credentials(password)
    with database.write() as connection:
        if not is_setup_token(connection, token):
            raise InputError("This link has already been used.")
        installation.remove(connection, "setup_token")
        researchers.add(connection, email=_normal(email), is_admin=True, **credentials)
    return str(credentials["login_key"])


def set_password(database: Database, email: str, password: str) -> None:
    credentials = _credentials(password)
    with database.write() as connection:
        account = researchers.find(connection, email=_normal(email))
        if account is None:
            raise InputError(f"There is no account for {email} in {database.path}.")
        researchers.update(connection, account.id, **credentials)


def log_in(database: Database, email: str, password: str) -> str:
    """Returns the account's login key."""
    with database.write() as connection:
        account = researchers.find(connection, email=_normal(email))
        if account is None:
            raise InputError(_WRONG)
        if account.locked_until > time.time():
            raise InputError("Too many wrong passwords. Try again in a minute.")
        # Counted before the check, so that parallel guesses count too.
        tries = account.failed_logins + 1
        lock = time.time() + _LOCK_SECONDS if tries >= _TRIES_BEFORE_LOCK else 0
        researchers.update(connection, account.id, failed_logins=tries, locked_until=lock)
    # Hashing is slow on purpose, so it must not hold the write lock.
    if not check_password_hash(account.password_hash, password):
        raise InputError(_WRONG)
    with database.write() as connection:
        researchers.update(connection, account.id, failed_logins=0, locked_until=0)
    return str(account.login_key)


def _normal(email: str) -> str:
    return email.strip().lower()


def _credentials(password: str) -> dict[str, object]:
    if len(password) < SHORTEST_PASSWORD:
        raise InputError(f"A password needs at least {SHORTEST_PASSWORD} characters.")
    return {
        "password_hash": generate_password_hash(password),
        "login_key": secrets.token_urlsafe(24),
        "failed_logins": 0,
        "locked_until": 0,
    }
