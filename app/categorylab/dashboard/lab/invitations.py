"""Single-use links: to a study, to the lab, or to a new password. Only their hashes are kept."""

import hashlib
import secrets
import time

from categorylab.dashboard.access import ROLES
from categorylab.dashboard.lab import accounts
from categorylab.errors import InputError
from categorylab.store import activity, invitations, members, researchers
from categorylab.store.database import Connection, Row

DAYS = 7
LAB_ROLES = ("member", "administrator")
NEW_PASSWORD = "new password"


def invite(
    connection: Connection,
    inviter: Row | None,
    email: str,
    grants: str,
    study_id: int | None = None,
) -> str:
    """Returns the link's path. It replaces any earlier invitation to the same place."""
    email = accounts.normal_email(email)
    account = researchers.find(connection, email=email)
    if account and study_id is None:
        raise InputError(f"{email} already has an account.")
    if account and study_id in members.roles_of(connection, account.id):
        raise InputError(f"{email} is already in the team.")
    who = inviter.email if inviter else activity.COMMAND_LINE
    activity.record(connection, who, study_id, f"Invited {email} as {grants}")
    return _issue(connection, email, grants, study_id, inviter.id if inviter else None, days=DAYS)


def offer_new_password(connection: Connection, email: str) -> str:
    """For commands only: whoever holds this link holds the account."""
    email = accounts.named(connection, email).email
    activity.record(connection, activity.COMMAND_LINE, None, f"Made a password link for {email}")
    return _issue(connection, email, NEW_PASSWORD, None, None, days=1)


def _issue(
    connection: Connection,
    email: str,
    grants: str,
    study_id: int | None,
    inviter_id: int | None,
    days: int,
) -> str:
    token = secrets.token_urlsafe(24)
    invitations.remove(connection, email=email, study_id=study_id)
    invitations.add(
        connection,
        token_hash=_hash(token),
        email=email,
        grants=grants,
        study_id=study_id,
        inviter_id=inviter_id,
        expires_at=time.time() + days * 86_400,
    )
    return f"/join/{token}"


def find(connection: Connection, token: str) -> Row | None:
    return next(iter(invitations.pending(connection, token_hash=_hash(token))), None)


def revoke(connection: Connection, who: str, **match: object) -> None:
    for each in invitations.pending(connection, **match):
        invitations.remove(connection, id=each.id)
        activity.record(connection, who, each.study_id, f"Revoked the link for {each.email}")


def accept_with_password(connection: Connection, invitation: Row, password_hash: str) -> Row:
    """Returns the account, which is a new one unless the link is for a new password."""
    if invitation.grants == NEW_PASSWORD:
        return accounts.set_password(connection, invitation.email, invitation.email, password_hash)
    if researchers.find(connection, email=invitation.email):
        raise InputError(f"{invitation.email} already has an account. Log in to accept.")
    account = accounts.create(connection, invitation.email, password_hash)
    accept(connection, invitation, account)
    return account


def accept(connection: Connection, invitation: Row, account: Row) -> None:
    invitations.remove(connection, id=invitation.id)
    if invitation.grants in ROLES:
        members.put(connection, invitation.study_id, account.id, invitation.grants)
    elif invitation.grants == "administrator":
        researchers.update(connection, account.id, is_admin=True)
    activity.record(
        connection, account.email, invitation.study_id, f"Joined as {invitation.grants}"
    )


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
