"""Puts a version into the address of static files, so that a browser fetches each once."""

import hashlib
import re
from functools import lru_cache
from pathlib import Path
from typing import Any

from flask import Flask, Response, g

from categorylab.resources import STATIC

_VERSION = re.compile(r"^v-[0-9a-f]{8}/")
_YEAR = 365 * 86_400
_FOLDERS = [STATIC, *(path for path in STATIC.rglob("*") if path.is_dir())]
# A script is bound by its page's policies, and a file that never changes needs no checking.
_NEEDLESS_HEADERS = (
    "Content-Security-Policy",
    "Referrer-Policy",
    "Content-Disposition",
    "Last-Modified",
    "ETag",
    "Accept-Ranges",
    "Date",
)


def configure(app: Flask) -> None:
    app.url_defaults(_add_version)
    app.url_value_preprocessor(_remove_version)
    app.after_request(_keep)


@lru_cache(maxsize=1)
def _hash_of(changed: tuple[tuple[Path, int], ...]) -> str:
    contents = b"".join(path.read_bytes() for path, _ in changed if path.is_file())
    return hashlib.sha256(contents).hexdigest()[:8]


def _add_version(endpoint: str, values: dict[str, Any]) -> None:
    """As a folder, so that modules which import each other by relative paths keep it."""
    if endpoint == "static":
        if "static_version" not in g:
            paths = [path for folder in _FOLDERS for path in folder.iterdir()]
            g.static_version = _hash_of(tuple((path, path.stat().st_mtime_ns) for path in paths))
        values["filename"] = f"v-{g.static_version}/{values['filename']}"


def _remove_version(endpoint: str | None, values: dict[str, Any] | None) -> None:
    if endpoint == "static" and values:
        values["filename"], g.is_versioned = _VERSION.subn("", values["filename"])


def _keep(response: Response) -> Response:
    if g.get("is_versioned") and response.status_code == 200:
        response.headers["Cache-Control"] = f"max-age={_YEAR}, immutable"
        # The files are so small that headers would be a third of what a participant fetches.
        for name in _NEEDLESS_HEADERS:
            response.headers.remove(name)
    return response
