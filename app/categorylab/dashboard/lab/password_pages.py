"""Changing one's own password."""

from flask import flash, render_template, url_for
from flask.typing import ResponseReturnValue

from categorylab.dashboard.access import acting, private_blueprint, researcher
from categorylab.dashboard.forms import showing_mistakes
from categorylab.dashboard.lab import accounts
from categorylab.dashboard.lab.entering import check_password, enter
from categorylab.dashboard.lab.forms import PasswordForm
from categorylab.errors import InputError
from categorylab.web.context import database

blueprint = private_blueprint("password")


@blueprint.route("/account", methods=["GET", "POST"])
def change() -> ResponseReturnValue:
    form = PasswordForm()
    if form.validate_on_submit():
        with showing_mistakes():
            if not check_password(researcher().email, str(form.current.data)):
                raise InputError("That is not your current password.")
            password_hash = accounts.hashed(str(form.password.data))
            with database().write() as connection:
                email = acting(connection).email
                account = accounts.set_password(connection, email, email, password_hash)
            response = enter(account, url_for("studies.index"))
            flash("Your password is changed, and your other browsers are logged out.", "success")
            return response
    return render_template("dashboard/lab/account.html", heading="Change your password", form=form)
