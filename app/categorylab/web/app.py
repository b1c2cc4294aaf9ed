"""Builds the application. It holds no state of its own, so any number can share a database."""

from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Blueprint, Flask, Request, current_app, request
from flask.sessions import SecureCookieSession
from flask.typing import ResponseReturnValue
from flask_bootstrap import Bootstrap5
from flask_login import current_user
from flask_wtf import CSRFProtect
from werkzeug.exceptions import HTTPException
from werkzeug.routing import IntegerConverter

from categorylab.dashboard import access, layout
from categorylab.discovery import modules_in
from categorylab.participation.blueprint import blueprint as participants
from categorylab.resources import IN_CHECKOUT, STATIC, TEMPLATES
from categorylab.settings import Settings
from categorylab.store import installation
from categorylab.store.database import Database
from categorylab.store.group_commit import GroupCommit
from categorylab.web import outages, proxy, replies, static_files, trial_path
from categorylab.web.compression import compress
from categorylab.web.context import database

_LARGEST_REQUEST = 1_000_000


class _ResearchersOnly(proxy.PublicCookies):
    """Participants have no cookie, so their requests are spared the work of checking one."""

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        if replies.is_participants(request.path):
            return None
        return super().open_session(app, request)


class _StorableInteger(IntegerConverter):
    regex = "[0-9]{1,9}"


class _Application(Flask):
    session_interface = _ResearchersOnly()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        self.extensions["group_commit"].give_way()
        return super().__call__(environ, start_response)

    def log_exception(self, exc_info: Any) -> None:
        # Flask would log the path, and paths hold tokens.
        self.logger.error("Exception in %s", request.endpoint, exc_info=exc_info)


def create_app(settings: Settings) -> Flask:
    app = _Application("categorylab", static_folder=STATIC, template_folder=TEMPLATES)
    opened = app.extensions["database"] = Database(settings, create=True, wait=True)
    app.extensions["group_commit"] = GroupCommit(opened)
    app.secret_key = _key(opened, "signing_key")
    _key(opened, "identity_key")
    app.url_map.converters["int"] = _StorableInteger
    app.config.update(
        BOOTSTRAP_SERVE_LOCAL=True,
        MAX_CONTENT_LENGTH=_LARGEST_REQUEST,
        SETTINGS=settings,
        TEMPLATES_AUTO_RELOAD=IN_CHECKOUT,
        WTF_CSRF_TIME_LIMIT=None,  # The study page is left open for hours.
    )
    Bootstrap5(app)
    static_files.configure(app)
    trial_path.configure(app)
    proxy.configure(app, settings)
    outages.configure(app)
    app.before_request(_allow_uploads)  # Before the CSRF check, which reads the body.
    CSRFProtect(app).exempt(participants)
    access.login_manager.init_app(app, add_context_processor=False)
    for blueprint in blueprints():
        app.register_blueprint(blueprint)
    app.add_url_rule("/healthz", view_func=healthz)
    app.register_error_handler(HTTPException, replies.explain)
    app.after_request(replies.add_headers)
    app.after_request(compress)
    return app


def blueprints() -> list[Blueprint]:
    modules_in("categorylab.participation", "_routes")
    pages = modules_in("categorylab.dashboard", "_pages")
    return [participants, layout.blueprint, *(each.blueprint for each in pages)]


def healthz() -> ResponseReturnValue:
    with database().read() as connection:
        installation.get(connection, "heartbeat")
    return {"status": "ok"}


def _allow_uploads() -> None:
    """A view's `largest_request` replaces the usual limit, for researchers only."""
    view = current_app.view_functions.get(str(request.endpoint))
    if (largest := getattr(view, "largest_request", None)) and current_user.is_authenticated:
        request.max_content_length = largest


def _key(opened: Database, name: str) -> str:
    # Read first, since a worker must be able to start on a full disk.
    with opened.read() as connection:
        if key := installation.get(connection, name):
            return key
    with opened.write() as connection:
        return installation.secret(connection, name)
