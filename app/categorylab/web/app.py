"""Builds the application. It holds no state of its own, so any number can share a database."""

from typing import Any

from flask import Flask, Request, Response, current_app, jsonify, render_template, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from flask.typing import ResponseReturnValue
from flask_bootstrap import Bootstrap5
from flask_login import current_user
from flask_wtf import CSRFProtect
from werkzeug.exceptions import HTTPException

from categorylab.dashboard import access, layout
from categorylab.discovery import modules_in
from categorylab.participation.blueprint import blueprint as participants
from categorylab.resources import STATIC, TEMPLATES
from categorylab.settings import Settings
from categorylab.store import installation
from categorylab.store.database import Database
from categorylab.store.group_commit import GroupCommit
from categorylab.web import proxy
from categorylab.web.compression import compress_static
from categorylab.web.context import database

_PARTICIPANT_PATHS = ("/p/", "/s/", "/pilot/")
_LARGEST_REQUEST = 1_000_000


class _ResearchersOnly(SecureCookieSessionInterface):
    """Participants have no cookie, so their requests are spared the work of checking one."""

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        if request.path.startswith(_PARTICIPANT_PATHS):
            return None
        return super().open_session(app, request)


class _Application(Flask):
    session_interface = _ResearchersOnly()

    def log_exception(self, exc_info: Any) -> None:
        # Flask would log the path, and paths hold tokens.
        self.logger.error("Exception in %s", request.endpoint, exc_info=exc_info)


def create_app(settings: Settings) -> Flask:
    app = _Application("categorylab", static_folder=STATIC, template_folder=TEMPLATES)
    opened = app.extensions["database"] = Database(settings, create=True)
    app.extensions["group_commit"] = GroupCommit(opened)
    with opened.write() as connection:
        app.secret_key = installation.secret(connection, "signing_key")
        installation.secret(connection, "identity_key")
    app.config.update(
        BOOTSTRAP_SERVE_LOCAL=True,
        MAX_CONTENT_LENGTH=_LARGEST_REQUEST,
        SETTINGS=settings,
        TEMPLATES_AUTO_RELOAD=True,
        WTF_CSRF_TIME_LIMIT=None,  # The study page is left open for hours.
    )
    Bootstrap5(app)
    proxy.configure(app, settings)
    app.before_request(_allow_uploads)  # Before the CSRF check, which reads the body.
    CSRFProtect(app).exempt(participants)
    access.login_manager.init_app(app, add_context_processor=False)
    modules_in("categorylab.participation", "_routes")
    app.register_blueprint(participants)
    app.register_blueprint(layout.blueprint)
    for pages in modules_in("categorylab.dashboard", "_pages"):
        app.register_blueprint(pages.blueprint)
    app.add_url_rule("/healthz", view_func=healthz)
    app.register_error_handler(HTTPException, _explain)
    app.after_request(_default_headers)
    app.after_request(compress_static)
    return app


def healthz() -> ResponseReturnValue:
    with database().read() as connection:
        installation.get(connection, "heartbeat")
    return {"status": "ok"}


def _allow_uploads() -> None:
    """A view's `largest_request` replaces the usual limit, for researchers only."""
    view = current_app.view_functions.get(str(request.endpoint))
    if (largest := getattr(view, "largest_request", None)) and current_user.is_authenticated:
        request.max_content_length = largest


def _explain(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    if request.method == "POST" and request.path.startswith(_PARTICIPANT_PATHS):
        return jsonify(refusal=error.name, reason=error.description), status
    return render_template("participant/notice.html", message=error.description), status


def _default_headers(response: Response) -> Response:
    for name, value in {
        "Cache-Control": "no-store",
        "Content-Security-Policy": (
            "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'"
        ),
        "Referrer-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
    }.items():
        response.headers.setdefault(name, value)
    return response
