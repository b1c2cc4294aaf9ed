"""Creating the first account, and logging in and out."""

from flask import Blueprint, abort, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from flask_login import login_user, logout_user

from categorylab.dashboard.access import load_researcher
from categorylab.dashboard.lab import accounts
from categorylab.dashboard.lab.forms import LoginForm, SetupForm
from categorylab.errors import InputError
from categorylab.store import researchers
from categorylab.web.context import database

blueprint = Blueprint("account", __name__)


@blueprint.route("/setup/<token>", methods=["GET", "POST"])
def setup(token: str) -> ResponseReturnValue:
    with database().read() as connection:
        if not accounts.is_setup_token(connection, token):
            abort(404, "This link has already been used, or was not copied whole.")
    form = SetupForm()
    if form.validate_on_submit():
        try:
            email, password = str(form.email.data), str(form.password.data)
            return _enter(accounts.create_first(database(), token, email, password))
        except InputError as error:
            flash(str(error), "danger")
    return render_template("dashboard/lab/account.html", heading="Create your account", form=form)


@blueprint.route("/login", methods=["GET", "POST"])
def login() -> ResponseReturnValue:
    form = LoginForm()
    if form.validate_on_submit():
        try:
            email, password = str(form.email.data), str(form.password.data)
            return _enter(accounts.log_in(database(), email, password))
        except InputError as error:
            flash(str(error), "danger")
    with database().read() as connection:
        if not researchers.any_exist(connection):
            flash("There is no account yet. Open the link that the server printed.", "info")
    return render_template("dashboard/lab/account.html", heading="Log in", form=form)


@blueprint.post("/logout")
def logout() -> ResponseReturnValue:
    logout_user()
    return redirect(url_for(".login"))


def _enter(login_key: str) -> ResponseReturnValue:
    login_user(load_researcher(login_key))
    return redirect(url_for("studies.index"))
