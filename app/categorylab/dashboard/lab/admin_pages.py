"""The administrators' page: who has an account, and who administers the lab."""

from flask import flash, redirect, url_for
from flask.typing import ResponseReturnValue

from categorylab.dashboard.access import acting, needs_administrator, private_blueprint, researcher
from categorylab.dashboard.forms import showing_mistakes
from categorylab.dashboard.lab import accounts, invitations
from categorylab.dashboard.lab.inviting import chosen_role, page_with_invitations
from categorylab.errors import InputError
from categorylab.store import members, researchers
from categorylab.store.database import Connection, Row
from categorylab.web.context import database

blueprint = private_blueprint("admin")


@blueprint.route("/admin/accounts", methods=["GET", "POST"])
@needs_administrator
def page() -> ResponseReturnValue:
    with database().read() as connection:
        people, roles = researchers.by_email(connection), members.listing(connection)
    return page_with_invitations(
        "dashboard/lab/admin.html", invitations.LAB_ROLES, None, people=people, memberships=roles
    )


@blueprint.post("/admin/accounts/<int:account>/role")
@needs_administrator
def set_role(account: int) -> ResponseReturnValue:
    is_admin = chosen_role(invitations.LAB_ROLES) == "administrator"
    with showing_mistakes():
        with database().write() as connection:
            who = acting(connection).email
            accounts.set_administrator(connection, who, _account(connection, account), is_admin)
        flash("The role is saved.", "success")
        if account == researcher().account_id and not is_admin:
            return redirect(url_for("studies.index"))
    return redirect(url_for(".page"))


@blueprint.post("/admin/accounts/<int:account>/remove")
@needs_administrator
def remove(account: int) -> ResponseReturnValue:
    with showing_mistakes():
        with database().write() as connection:
            accounts.remove(connection, acting(connection).email, _account(connection, account))
        flash("The account is removed.", "success")
        if account == researcher().account_id:
            return redirect(url_for("account.login"))
    return redirect(url_for(".page"))


@blueprint.post("/admin/invitations/<int:invitation>/revoke")
@needs_administrator
def revoke(invitation: int) -> ResponseReturnValue:
    with database().write() as connection:
        invitations.revoke(connection, researcher().email, id=invitation)
    return redirect(url_for(".page"))


def _account(connection: Connection, account_id: int) -> Row:
    account = researchers.find(connection, id=account_id)
    if account is None:
        raise InputError("That account has already been removed.")
    return account
