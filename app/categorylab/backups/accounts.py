"""Keeps a restore from giving back access that was taken away after the backup was made."""

from categorylab.store import installation, members, researchers, studies
from categorylab.store.database import Connection


def carry_over(other: Connection, restored: Connection, *, is_replaced: bool) -> bool:
    """Takes `other`'s accounts and roles if it is this installation, later. Says if it did."""
    same = installation.get(other, "signing_key") == installation.get(restored, "signing_key")
    later = installation.last_heartbeat(other) > installation.last_heartbeat(restored)
    if same and (is_replaced or later) and researchers.any_exist(other):
        _copy_accounts(other, restored)
        _copy_roles(other, restored)
        return True
    if is_replaced:
        for account in researchers.by_email(other):
            if namesake := researchers.find(restored, email=account.email):
                researchers.update(restored, namesake.id, password_hash=account.password_hash)
    return False


def _copy_accounts(later: Connection, restored: Connection) -> None:
    # By address, since a removed account's id can be given to the next.
    earlier = {account.email: account.id for account in researchers.by_email(restored)}
    for account in researchers.by_email(later):
        values = {"password_hash": account.password_hash, "is_admin": account.is_admin}
        if account.email in earlier:
            researchers.update(restored, earlier.pop(account.email), **values)
        else:
            key = researchers.new_login_key()
            researchers.add(restored, email=account.email, login_key=key, **values)
    for removed in earlier.values():
        researchers.remove(restored, removed)
    installation.remove(restored, "setup_token")


def _copy_roles(later: Connection, restored: Connection) -> None:
    """A study that has been deleted since keeps the team that it had."""
    account_ids = {account.email: account.id for account in researchers.by_email(restored)}
    for study in studies.newest_first(restored):
        if same := studies.find(later, name=study.name, created_at=study.created_at):
            for member in members.listing(restored, study.id):
                members.remove(restored, study.id, member.researcher_id)
            for member in members.listing(later, same.id):
                members.put(restored, study.id, account_ids[member.email], member.role)
