"""Who works on a study."""

from flask import flash, redirect, url_for
from flask.typing import ResponseReturnValue

from categorylab.dashboard.access import (
    ROLES,
    acting,
    needs,
    private_blueprint,
    researcher,
    this_study,
)
from categorylab.dashboard.forms import showing_mistakes
from categorylab.dashboard.lab import invitations, team
from categorylab.dashboard.lab.inviting import chosen_role, page_with_invitations
from categorylab.dashboard.layout import tab
from categorylab.store import members, researchers
from categorylab.web.context import database

blueprint = private_blueprint("team")


@blueprint.route("/studies/<name>/team", methods=["GET", "POST"])
@tab("Team", 90)
@needs("owner")
def page(name: str) -> ResponseReturnValue:
    with database().read() as connection:
        people = members.listing(connection, this_study().id)
        administrators = [each.email for each in researchers.by_email(connection) if each.is_admin]
    return page_with_invitations(
        "dashboard/lab/team.html",
        ROLES,
        this_study().id,
        people=people,
        administrators=administrators,
    )


@blueprint.post("/studies/<name>/team/<int:account>/role")
@needs("owner")
def set_role(name: str, account: int) -> ResponseReturnValue:
    return _change(account, chosen_role(ROLES), "The role is saved.")


@blueprint.post("/studies/<name>/team/<int:account>/remove")
@needs("owner")
def remove(name: str, account: int) -> ResponseReturnValue:
    return _change(account, None, "Removed from the team.")


def _change(account: int, role: str | None, done: str) -> ResponseReturnValue:
    with showing_mistakes():
        with database().write() as connection:
            team.set_role(connection, acting(connection), this_study().id, account, role)
        flash(done, "success")
        if account == researcher().account_id and role != "owner" and not researcher().is_admin:
            return redirect(url_for("studies.index"))
    return redirect(url_for(".page", name=this_study().name))


@blueprint.post("/studies/<name>/team/invitations/<int:invitation>/revoke")
@needs("owner")
def revoke(name: str, invitation: int) -> ResponseReturnValue:
    with database().write() as connection:
        invitations.revoke(connection, researcher().email, id=invitation, study_id=this_study().id)
    return redirect(url_for(".page", name=name))
