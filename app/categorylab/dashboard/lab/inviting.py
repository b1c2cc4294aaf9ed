"""The part for invitations that a study's team page shares with the administrators' page."""

from collections.abc import Sequence

from flask import abort, redirect, render_template, request, session
from flask.typing import ResponseReturnValue
from wtforms import SelectChoice

from categorylab.dashboard.access import acting
from categorylab.dashboard.forms import showing_mistakes
from categorylab.dashboard.lab import invitations
from categorylab.dashboard.lab.forms import InvitationForm
from categorylab.store.invitations import pending
from categorylab.web.context import database


def page_with_invitations(
    template: str, roles: Sequence[str], study_id: int | None, **context: object
) -> ResponseReturnValue:
    """Without a study, it invites to the lab and lists every study's invitations too."""
    form = InvitationForm()
    form.role.choices = [SelectChoice(role) for role in roles]
    if form.validate_on_submit():
        with showing_mistakes():
            email = str(form.email.data)
            with database().write() as connection:
                inviter = acting(connection)
                path = invitations.invite(connection, inviter, email, form.role.data, study_id)
            # Shown after a redirect, since reloading a POST would replace the link just copied.
            session["invited"] = {"email": email, "path": path}
            return redirect(request.script_root + request.path)
    with database().read() as connection:
        waiting = pending(connection, **({"study_id": study_id} if study_id else {}))
    invited = session.pop("invited", None)
    return render_template(
        template,
        roles=roles,
        form=form,
        waiting=waiting,
        invited=invited,
        days=invitations.DAYS,
        **context,
    )


def chosen_role(roles: Sequence[str]) -> str:
    role = request.form.get("role", "")
    if role not in roles:
        abort(400, f"role must be one of {', '.join(roles)}.")
    return role
