"""The forms for accounts."""

from flask_wtf import FlaskForm
from wtforms import (
    EmailField,
    PasswordField,
    SubmitField,
)
from wtforms.validators import EqualTo, InputRequired, Length

from categorylab.dashboard.lab.accounts import SHORTEST_PASSWORD


class LoginForm(FlaskForm):  # type: ignore[misc]
    email = EmailField("Email address", [InputRequired()], render_kw={"autocomplete": "username"})
    password = PasswordField("Password", [InputRequired()])
    submit = SubmitField("Log in")


class SetupForm(FlaskForm):  # type: ignore[misc]
    email = EmailField(
        "Email address",
        [InputRequired(), Length(max=200)],
        description="Only used to log in.",
        render_kw={"autocomplete": "username"},
    )
    password = PasswordField(
        "Password",
        [InputRequired(), Length(min=SHORTEST_PASSWORD, max=200)],
        description=f"At least {SHORTEST_PASSWORD} characters.",
        render_kw={"autocomplete": "new-password"},
    )
    repeated = PasswordField(
        "Password again",
        [EqualTo("password", "The passwords differ.")],
        render_kw={"autocomplete": "new-password"},
    )
    submit = SubmitField("Create account")
