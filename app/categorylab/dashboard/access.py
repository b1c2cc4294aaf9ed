"""Who may reach a page. A route with `<name>` in its path is about that study."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeVar, get_args
from urllib.parse import quote

from flask import Blueprint, abort, current_app, g, redirect, request, url_for
from flask.typing import ResponseReturnValue
from flask_login import LoginManager, UserMixin, current_user

from categorylab.dashboard.lab import logins
from categorylab.datasets.kinds import KINDS
from categorylab.store import activity, members
from categorylab.store.database import Connection, Row
from categorylab.studies import catalog
from categorylab.studies.catalog import Study
from categorylab.web.context import database

# Each may do all that those before it may.
Role = Literal["viewer", "editor", "owner"]
ROLES: tuple[Role, ...] = get_args(Role)
View = TypeVar("View", bound=Callable[..., object])


@dataclass
class Researcher(UserMixin):  # type: ignore[misc]
    id: str  # Of this login. It is what the cookie holds.
    account_id: int
    email: str
    is_admin: bool
    roles: dict[int, str]

    def role_in(self, study: Study) -> str | None:
        return "owner" if self.is_admin else self.roles.get(study.id)

    def may(self, role: Role, study: Study) -> bool:
        return self.role_in(study) in ROLES[ROLES.index(role) :]


def load_researcher(login: str) -> Researcher | None:
    with database().read() as connection:
        account = logins.account_of(connection, login)
        return _with_roles(connection, login, account) if account else None


def _with_roles(connection: Connection, login: str, account: Row) -> Researcher:
    roles = members.roles_of(connection, account.id)
    return Researcher(login, account.id, account.email, account.is_admin, roles)


login_manager = LoginManager()
login_manager.session_protection = None  # It only serves features that are not used here.
login_manager.user_loader(load_researcher)


def private_blueprint(name: str) -> Blueprint:
    """Its routes need a login. A study's need a viewer to GET and an editor to POST."""
    blueprint = Blueprint(name, __name__)
    blueprint.before_request(_check_access)
    return blueprint


def needs(role: Role) -> Callable[[View], View]:
    """Raises the role that a study's route needs, for every method."""

    def mark(view: View) -> View:
        view.role = role  # type: ignore[attr-defined]
        return view

    return mark


def needs_administrator(view: View) -> View:
    view.administrators_only = True  # type: ignore[attr-defined]
    return view


def role_needed(endpoint: str, method: str) -> Role:
    least: Role = "viewer" if method in ("GET", "HEAD") else "editor"
    return max(least, getattr(current_app.view_functions[endpoint], "role", least), key=ROLES.index)


def _check_access() -> ResponseReturnValue | None:
    if not current_user.is_authenticated:
        return to_login()
    if name := (request.view_args or {}).get("name"):
        with database().read() as connection:
            g.study = catalog.find(connection, name=name) if name.isprintable() else None
    _require_rights(researcher())
    return None


def _require_rights(asking: Researcher) -> None:
    endpoint = str(request.endpoint)
    if "study" in g:
        if g.study is None or not asking.may("viewer", g.study):
            abort(404, "You have no study with that name. Its owner can invite you.")
        role = role_needed(endpoint, request.method)
        if not asking.may(role, g.study):
            abort(403, f"You need to be an {role} of this study to do that.")
    if hasattr(current_app.view_functions[endpoint], "administrators_only") and not asking.is_admin:
        abort(403, "Only the lab's administrators can do that.")


def acting(connection: Connection) -> Row:
    """The researcher's account, for a transaction that must not outlast their rights."""
    account = logins.account_of(connection, researcher().id)
    if account is None:
        abort(403, "You have been logged out.")
    _require_rights(_with_roles(connection, researcher().id, account))
    return account


def to_login() -> ResponseReturnValue:
    """Logging in then leads back to the page that was asked for."""
    asked = f"{quote(request.path)}?{request.query_string.decode(errors='replace')}".rstrip("?")
    returns = request.method == "GET" and asked != "/"
    return redirect(url_for("account.login", next=asked if returns else None))


def researcher() -> Researcher:
    logged_in: Researcher = current_user
    return logged_in


def this_study() -> Study:
    """As it was when the request began. Read it again in a transaction that depends on it."""
    study: Study = g.study
    return study


def may(role: Role) -> bool:
    return researcher().may(role, this_study())


def visible_studies(connection: Connection) -> list[Study]:
    return [each for each in catalog.newest_first(connection) if researcher().may("viewer", each)]


def adopt(connection: Connection, study: Study, what: str) -> None:
    """Make the researcher the owner of a study that they have just created."""
    members.put(connection, study.id, researcher().account_id, "owner")
    activity.record(connection, researcher().email, study.id, what)


def log(connection: Connection, what: str) -> None:
    activity.record(connection, researcher().email, this_study().id, what)


def chosen_kind() -> str:
    kind = request.args.get("kind", "live")
    if kind not in KINDS:
        abort(400, f"kind must be one of {', '.join(KINDS)}.")
    return kind
