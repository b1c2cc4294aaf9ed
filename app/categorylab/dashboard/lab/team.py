"""Changing who works on a study."""

from categorylab.errors import InputError
from categorylab.store import activity, invitations, members
from categorylab.store.database import Connection, Row


def set_role(
    connection: Connection, actor: Row, study_id: int, researcher_id: int, role: str | None
) -> None:
    """No role removes them from the team."""
    team = members.listing(connection, study_id)
    member = next((each for each in team if each.researcher_id == researcher_id), None)
    if member is None:
        raise InputError("That person is no longer in the team.")
    if role == member.role:
        return
    if [each for each in team if each.role == "owner"] == [member] and not actor.is_admin:
        raise InputError("A study needs an owner. Make someone else one first.")
    if role is None:
        members.remove(connection, study_id, researcher_id)
        what = f"Removed {member.email} from the team"
    else:
        members.put(connection, study_id, researcher_id, role)
        what = f"Changed the role of {member.email} from {member.role} to {role}"
    invitations.remove_unbacked(connection)
    activity.record(connection, actor.email, study_id, what)
