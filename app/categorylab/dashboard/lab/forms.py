"""The forms for accounts."""

from flask_wtf import FlaskForm
from wtforms import EmailField, PasswordField, SelectField, SubmitField
from wtforms.validators import EqualTo, InputRequired, Length

from categorylab.dashboard.lab.accounts import LONGEST_PASSWORD, SHORTEST_PASSWORD


def _new_password(label: str) -> PasswordField:
    return PasswordField(
        label,
        [InputRequired(), Length(SHORTEST_PASSWORD, LONGEST_PASSWORD)],
        description=f"At least {SHORTEST_PASSWORD} characters.",
        render_kw={"autocomplete": "new-password"},
    )


def _repeated(label: str) -> PasswordField:
    same = EqualTo("password", "The passwords differ.")
    return PasswordField(label, [same], render_kw={"autocomplete": "new-password"})


class LoginForm(FlaskForm):  # type: ignore[misc]
    email = EmailField("Email address", [InputRequired()], render_kw={"autocomplete": "username"})
    password = PasswordField(
        "Password", [InputRequired()], render_kw={"autocomplete": "current-password"}
    )
    submit = SubmitField("Log in")


class NewAccountForm(FlaskForm):  # type: ignore[misc]
    email = EmailField(
        "Email address",
        [InputRequired()],
        description="Only used to log in.",
        render_kw={"autocomplete": "username"},
    )
    password = _new_password("Password")
    repeated = _repeated("Password again")
    submit = SubmitField("Create account")


class PasswordForm(FlaskForm):  # type: ignore[misc]
    current = PasswordField(
        "Current password", [InputRequired()], render_kw={"autocomplete": "current-password"}
    )
    password = _new_password("New password")
    repeated = _repeated("New password again")
    submit = SubmitField("Change password")


class InvitationForm(FlaskForm):  # type: ignore[misc]
    email = EmailField("Their email address", [InputRequired()], render_kw={"autocomplete": "off"})
    role = SelectField("Role")
    submit = SubmitField("Make an invitation link")
