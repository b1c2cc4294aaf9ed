"""Static files under a version: a browser fetches each once, and the server has it in memory."""

import hashlib
import re
import time
from collections.abc import Iterable
from functools import lru_cache
from pathlib import PurePath
from typing import Any, NamedTuple
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask

from categorylab.resources import IN_CHECKOUT, STATIC
from categorylab.web.compression import encoded

_VERSIONED = re.compile(r"/static/v-[0-9a-f]{8}/(.+)")
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_FOR_A_YEAR = "max-age=31536000, immutable"


class _Files(NamedTuple):
    version: str
    contents: dict[str, bytes]


def configure(app: Flask) -> None:
    app.url_defaults(_add_version)
    app.wsgi_app = _ahead_of(app.wsgi_app)  # type: ignore[method-assign, assignment]


def _files() -> _Files:
    # A checkout's are read again each second, so that an edit shows without a restart.
    return _files_at(int(time.monotonic()) if IN_CHECKOUT else 0)


@lru_cache(maxsize=1)
def _files_at(_second: int) -> _Files:
    paths = sorted(path for path in STATIC.rglob("*") if path.suffix in _TYPES)
    contents = {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in paths}
    return _Files(hashlib.sha256(b"".join(contents.values())).hexdigest()[:8], contents)


def _add_version(endpoint: str, values: dict[str, Any]) -> None:
    """As a folder, so that modules which import each other by relative paths keep it."""
    if endpoint == "static":
        values["filename"] = f"v-{_files().version}/{values['filename']}"


@lru_cache(maxsize=512)
def _reply(name: str, content: bytes, accepted: str) -> tuple[list[tuple[str, str]], bytes]:
    # The files are so small that the usual headers would be a third of what a participant fetches.
    headers, content = encoded(content, accepted)
    headers["Content-Type"] = f"{_TYPES[PurePath(name).suffix]}; charset=utf-8"
    return [*headers.items(), ("Cache-Control", _FOR_A_YEAR)], content


def _ahead_of(application: WSGIApplication) -> WSGIApplication:
    """Most requests of a rush are for these files, and Flask would triple their cost."""

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        found = _VERSIONED.fullmatch(environ["PATH_INFO"])
        if not found or (content := _files().contents.get(found[1])) is None:
            return application(environ, start_response)
        headers, body = _reply(found[1], content, environ.get("HTTP_ACCEPT_ENCODING", ""))
        start_response("200 OK", headers.copy())
        return [] if environ["REQUEST_METHOD"] == "HEAD" else [body]

    return serve
