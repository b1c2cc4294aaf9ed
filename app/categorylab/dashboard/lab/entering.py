"""What a request does to check a password, and to start a login."""

from urllib.parse import parse_qsl, unquote, urlencode

from flask import current_app, redirect, request, session, url_for
from flask_login import login_user
from werkzeug import Response
from werkzeug.exceptions import HTTPException

from categorylab.dashboard.access import load_researcher
from categorylab.dashboard.lab import accounts, logins, throttle
from categorylab.store.database import Row
from categorylab.web.context import database, signing_key

_MARK_COOKIE = "categorylab-browser"


def check_password(email: str, password: str) -> Row | None:
    caller = throttle.Caller(request.remote_addr or "", request.cookies.get(_MARK_COOKIE, ""))
    return accounts.authenticate(database(), signing_key(), caller, email, password)


def enter(account: Row, destination: str) -> Response:
    session.clear()  # Whoever knew the old CSRF token does not know the new one.
    login_user(load_researcher(logins.start(account)))
    response, cookies = redirect(destination), current_app.session_interface
    response.set_cookie(
        _MARK_COOKIE,
        throttle.browser_mark(account.login_key),
        max_age=365 * 86_400,
        path=cookies.get_cookie_path(current_app),
        secure=cookies.get_cookie_secure(current_app),
        httponly=True,
        samesite="Lax",
    )
    return response


def page_asked_for() -> str:
    """Built anew from our own routes, so it cannot lead anywhere else."""
    path, _, query = request.args.get("next", "/").partition("?")
    try:
        endpoint, values = current_app.url_map.bind("").match(unquote(path), "GET")
    except HTTPException:
        return url_for("studies.index")
    return f"{url_for(endpoint, **values)}?{urlencode(parse_qsl(query))}".rstrip("?")
