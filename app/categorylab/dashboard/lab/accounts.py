"""Researchers' accounts: the first one, passwords, and who administers the lab."""

import re
import secrets

from werkzeug.security import check_password_hash, generate_password_hash

from categorylab.dashboard.lab import throttle
from categorylab.errors import InputError
from categorylab.store import activity, installation, invitations, researchers
from categorylab.store.database import Connection, Database, Row

SHORTEST_PASSWORD, LONGEST_PASSWORD = 10, 200


def normal_email(typed: str) -> str:
    email = typed.strip().lower()
    if len(email) > 200 or not email.isprintable() or not re.fullmatch(r"[^@\s]+@[^@\s]+", email):
        raise InputError("Give one email address, such as ada@example.org.")
    return email


def hashed(password: str) -> str:
    """Slow on purpose, so never call it while holding the write lock."""
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise InputError(
            f"A password needs at least {SHORTEST_PASSWORD} characters, "
            f"and at most {LONGEST_PASSWORD}."
        )
    return generate_password_hash(password)


def named(connection: Connection, email: str) -> Row:
    account = researchers.find(connection, email=normal_email(email))
    if account is None:
        raise InputError(f"There is no account for {email}.")
    return account


def setup_token(connection: Connection) -> str | None:
    """The secret in the link that creates the first account, for as long as there is none."""
    if researchers.any_exist(connection):
        return None
    return installation.secret(connection, "setup_token")


def is_setup_token(connection: Connection, token: str) -> bool:
    expected = installation.get(connection, "setup_token")
    return expected is not None and secrets.compare_digest(token.encode(), expected.encode())


def create(connection: Connection, email: str, password_hash: str) -> Row:
    """The first account is an administrator's."""
    first = not researchers.any_exist(connection)
    installation.remove(connection, "setup_token")
    account = researchers.add(
        connection,
        email=normal_email(email),
        password_hash=password_hash,
        login_key=researchers.new_login_key(),
        is_admin=first,
    )
    activity.record(connection, account.email, None, "Created their account")
    return account


def set_password(connection: Connection, who: str, email: str, password_hash: str) -> Row:
    """Ends every login of the account."""
    account = named(connection, email)
    key = researchers.new_login_key()
    researchers.update(connection, account.id, password_hash=password_hash, login_key=key)
    invitations.remove(connection, email=account.email, grants="new password")
    activity.record(connection, who, None, f"Changed the password of {account.email}")
    return named(connection, email)


def authenticate(
    database: Database, signing_key: str, caller: throttle.Caller, email: str, password: str
) -> Row | None:
    """An address without an account gets the same answers, after the same work."""
    email = normal_email(email)
    with database.read() as connection:
        account = researchers.find(connection, email=email)
    key = account.login_key if account else signing_key + email
    counters = throttle.counters(key, caller, signing_key)
    throttle.count_try(database, counters)
    if account is None:
        generate_password_hash(password)
    elif check_password_hash(account.password_hash, password):
        throttle.forgive(database, counters)
        return account
    return None


def set_administrator(connection: Connection, who: str, account: Row, is_admin: bool) -> None:
    if account.is_admin == is_admin:
        return
    _keep_an_administrator(connection, account)
    researchers.update(connection, account.id, is_admin=is_admin)
    invitations.remove(connection, email=account.email, grants="administrator")
    invitations.remove_unbacked(connection)
    change = "an administrator" if is_admin else "an ordinary member"
    activity.record(connection, who, None, f"Made {account.email} {change}")


def remove(connection: Connection, who: str, account: Row) -> None:
    """Their studies stay, with the other members and the administrators."""
    _keep_an_administrator(connection, account)
    researchers.remove(connection, account.id)
    invitations.remove(connection, email=account.email)
    activity.record(connection, who, None, f"Removed the account of {account.email}")


def _keep_an_administrator(connection: Connection, leaving: Row) -> None:
    # Administrators own every study, so this is also what leaves each study a way in.
    if [each.id for each in researchers.by_email(connection) if each.is_admin] == [leaving.id]:
        raise InputError(f"{leaving.email} is the only administrator. Appoint another first.")
