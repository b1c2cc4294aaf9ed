"""While the database is out of reach or the disk is full, requests get a 503 and are retried."""

import time
from functools import lru_cache

from flask import Flask, current_app, jsonify, render_template, request
from flask.typing import ResponseReturnValue

from categorylab.store.failures import UnavailableError
from categorylab.web.context import database

_RETRY_SECONDS = "5"


def configure(app: Flask) -> None:
    app.before_request(_wait_for_room)
    app.register_error_handler(UnavailableError, _come_back)


def _is_from_a_participants_script() -> bool:
    return request.method == "POST" and request.blueprint == "participant"


def _wait_for_room() -> None:
    if _is_from_a_participants_script():
        database().room.require(for_participant=True)


@lru_cache(maxsize=16)
def _log_once(message: str, _minute: int) -> None:
    current_app.logger.warning("%s", message)


def _come_back(error: UnavailableError) -> ResponseReturnValue:
    _log_once(error.in_full(), int(time.time() / 60))
    headers = {"Retry-After": _RETRY_SECONDS}
    if _is_from_a_participants_script() or request.endpoint == "healthz":
        return jsonify(status="unavailable", reason=str(error)), 503, headers
    if request.method == "GET":
        headers["Refresh"] = _RETRY_SECONDS
        advice = "This page will keep trying by itself."
    else:
        advice = "Reload this page in a moment to send it again."
    page = render_template("participant/notice.html", message=f"{error} {advice}")
    return page, 503, headers
