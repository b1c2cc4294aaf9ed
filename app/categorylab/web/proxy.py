"""Serving behind a proxy, under the public host and path."""

from collections.abc import Iterable
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, request
from flask.sessions import SecureCookieSessionInterface
from werkzeug.middleware.proxy_fix import ProxyFix
from werkzeug.routing import Map

from categorylab.settings import Settings


def configure(app: Flask, settings: Settings) -> None:
    app.config.update(
        SESSION_COOKIE_NAME="categorylab",
        SESSION_COOKIE_SAMESITE="Lax",
        # The token is the protection. A check of the referrer would turn away privacy settings.
        WTF_CSRF_SSL_STRICT=False,
    )
    application: WSGIApplication = app.wsgi_app
    if settings.public_url:
        application = _AtPublicAddress(application, settings.public_url, app.url_map)
    if settings.proxies:
        # Each proxy adds to X-Forwarded-For, but the other two are replaced or passed on.
        application = ProxyFix(application, x_for=settings.proxies, x_proto=1, x_host=1)
    app.wsgi_app = application  # type: ignore[method-assign, assignment]


class PublicCookies(SecureCookieSessionInterface):
    """Cookies stay under our path, and off plain HTTP if they were set over HTTPS."""

    def get_cookie_path(self, app: Flask) -> str:
        return request.script_root or "/"

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure


class _AtPublicAddress:
    """Makes every request look as it did to the browser, whatever a proxy did to it."""

    def __init__(self, application: WSGIApplication, public_url: str, routes: Map) -> None:
        self._application = application
        self._public = urlsplit(public_url.rstrip("/"))
        self._routes = routes.bind("")

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        environ["wsgi.url_scheme"] = self._public.scheme
        environ["HTTP_HOST"] = self._public.netloc
        environ["SCRIPT_NAME"] = self._public.path
        if self._public.path:
            environ["PATH_INFO"] = self._stripped(environ["PATH_INFO"], environ["REQUEST_METHOD"])
        return self._application(environ, start_response)

    def _stripped(self, path: str, method: str) -> str:
        if not f"{path}/".startswith(f"{self._public.path}/"):
            return path
        rest = path.removeprefix(self._public.path) or "/"
        # Under a prefix such as /studies, a path that is stripped already can still begin with it.
        is_stripped = self._routes.test(path, method) and not self._routes.test(rest, method)
        return path if is_stripped else rest
