"""Creating the first account, and logging in and out."""

from flask import Blueprint, abort, flash, redirect, render_template, session, url_for
from flask.typing import ResponseReturnValue
from flask_login import current_user

from categorylab.dashboard.access import researcher
from categorylab.dashboard.forms import showing_mistakes
from categorylab.dashboard.lab import accounts, logins
from categorylab.dashboard.lab.entering import check_password, enter, page_asked_for
from categorylab.dashboard.lab.forms import LoginForm, NewAccountForm
from categorylab.store import researchers
from categorylab.store.database import Connection
from categorylab.store.failures import UnavailableError
from categorylab.web.context import database

blueprint = Blueprint("account", __name__)


@blueprint.route("/setup/<token>", methods=["GET", "POST"])
def setup(token: str) -> ResponseReturnValue:
    with database().read() as connection:
        _require_setup_token(connection, token)
    form = NewAccountForm()
    if form.validate_on_submit():
        with showing_mistakes():
            password_hash = accounts.hashed(str(form.password.data))
            with database().write() as connection:
                _require_setup_token(connection, token)
                account = accounts.create(connection, str(form.email.data), password_hash)
            return enter(account, url_for("studies.index"))
    return render_template("dashboard/lab/account.html", heading="Create your account", form=form)


def _require_setup_token(connection: Connection, token: str) -> None:
    if not accounts.is_setup_token(connection, token):
        abort(404, "This link has already been used, or was not copied whole.")


@blueprint.route("/login", methods=["GET", "POST"])
def login() -> ResponseReturnValue:
    form = LoginForm()
    if form.validate_on_submit():
        with showing_mistakes():
            if account := check_password(str(form.email.data), str(form.password.data)):
                return enter(account, page_asked_for())
            flash("That email address and password do not match an account.", "danger")
    with database().read() as connection:
        if not researchers.any_exist(connection):
            flash("There is no account yet. Open the link that the server printed.", "info")
    return render_template("dashboard/lab/login.html", heading="Log in", form=form)


@blueprint.post("/logout")
def logout() -> ResponseReturnValue:
    logged_in = current_user.is_authenticated
    session.clear()
    if logged_in:
        try:
            with database().write() as connection:
                logins.end(connection, researcher().id)
        except UnavailableError:
            flash("This browser is logged out, but the server could not record that.", "warning")
    return redirect(url_for(".login"))
