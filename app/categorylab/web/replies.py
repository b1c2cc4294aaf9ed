"""What every reply has in common: its headers, and how an error is put."""

from flask import Response, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException

_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_STALE_FORM = (
    "This page was opened before you last logged in or out, or your browser blocks cookies. "
    "Nothing was changed. Go back, reload the page and try again."
)


def is_participants(path: str) -> bool:
    return path.startswith(("/p/", "/s/", "/pilot/"))


def explain(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    if not is_participants(request.path):
        message = _STALE_FORM if isinstance(error, CSRFError) else error.description
        if status == 413:
            megabytes = (request.max_content_length or 0) / 1e6
            message = f"That is too large. This page takes at most {megabytes:g} MB in all."
        return render_template("dashboard/lab/error.html", status=status, message=message), status
    return refusal(error.name, error.description, status)


def refusal(name: str, reason: str | None, status: int) -> ResponseReturnValue:
    """For a participant's script, or else for the participant."""
    if request.method == "POST":
        return jsonify(refusal=name, reason=reason), status
    return render_template("participant/notice.html", message=reason), status


def add_headers(response: Response) -> Response:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    return response
