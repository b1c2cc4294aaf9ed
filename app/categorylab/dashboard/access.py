"""What every page behind the login starts with."""

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue
from flask_login import current_user

from categorylab.datasets.kinds import KINDS
from categorylab.store.database import Connection
from categorylab.studies import catalog
from categorylab.studies.catalog import Study


def private_blueprint(name: str) -> Blueprint:
    """No route on it can be reached without logging in."""
    blueprint = Blueprint(name, __name__)
    blueprint.before_request(_require_login)
    return blueprint


def _require_login() -> ResponseReturnValue | None:
    return None if current_user.is_authenticated else redirect(url_for("account.login"))


def study_named(connection: Connection, name: str) -> Study:
    return catalog.find(connection, name=name) or abort(404, "There is no study with that name.")


def chosen_kind() -> str:
    kind = request.args.get("kind", "live")
    if kind not in KINDS:
        abort(400, f"kind must be one of {', '.join(KINDS)}.")
    return kind
