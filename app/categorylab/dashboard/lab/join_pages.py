"""The page behind an invitation link. Opening it uses nothing up, so a mail scanner may."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_login import current_user

from categorylab.dashboard.access import acting, researcher
from categorylab.dashboard.forms import showing_mistakes
from categorylab.dashboard.lab import accounts, invitations
from categorylab.dashboard.lab.entering import enter
from categorylab.dashboard.lab.forms import NewAccountForm
from categorylab.store import researchers
from categorylab.store.database import Connection, Row
from categorylab.web.context import database

blueprint = Blueprint("join", __name__)


@blueprint.route("/join/<token>", methods=["GET", "POST"])
def join(token: str) -> ResponseReturnValue:
    with database().read() as connection:
        invitation = _invitation(connection, token)
        has_account = researchers.find(connection, email=invitation.email) is not None
    if not has_account or invitation.grants == invitations.NEW_PASSWORD:
        return _choose_password(token, invitation, has_account)
    is_theirs = current_user.is_authenticated and researcher().email == invitation.email
    if request.method == "POST" and is_theirs:
        with database().write() as connection:
            invitations.accept(connection, _invitation(connection, token), acting(connection))
        return redirect(_destination(invitation))
    return render_template(
        "dashboard/lab/join.html", invitation=invitation, is_theirs=is_theirs, form=None
    )


def _choose_password(token: str, invitation: Row, has_account: bool) -> ResponseReturnValue:
    form = NewAccountForm(email=invitation.email)
    # The address is shown for password managers. Only the invitation's own is ever used.
    form.email.validators = []
    form.email.render_kw = {"autocomplete": "username", "readonly": True}
    form.email.description = "The link is for this address, which you will log in with."
    if has_account:
        form.submit.label.text = "Set password"
    if form.validate_on_submit():
        with showing_mistakes():
            password_hash = accounts.hashed(str(form.password.data))
            with database().write() as connection:
                invitation = _invitation(connection, token)
                account = invitations.accept_with_password(connection, invitation, password_hash)
            return enter(account, _destination(invitation))
    return render_template("dashboard/lab/join.html", invitation=invitation, form=form)


def _invitation(connection: Connection, token: str) -> Row:
    invitation = invitations.find(connection, token)
    if invitation is None:
        abort(404, "This link was used, revoked, too old or not copied whole. Ask for a new one.")
    return invitation


def _destination(invitation: Row) -> str:
    if invitation.study:
        return url_for("overview.overview", name=invitation.study)
    return url_for("studies.index")
