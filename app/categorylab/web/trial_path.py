"""Takes a response to a step straight to the store, which saves a quarter of its cost.

If that fails, Flask is handed the error to explain, and does not try again.
"""

import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, request
from pydantic_core import to_json

from categorylab.participation import progress
from categorylab.participation.payloads import Submission
from categorylab.web.compression import SMALLEST, encoded

# A longer body, or one of no declared length, goes to the route and its limit on size.
_STEP = re.compile(r"POST /p/([A-Za-z0-9_-]+)/steps/([0-9]{1,9}) ([0-9]{1,5})")
_FAILURE = "categorylab.failure"


def configure(app: Flask) -> None:
    flask = app.wsgi_app
    database, group = app.extensions["database"], app.extensions["group_commit"]

    def store(token: str, step: int, body: bytes) -> bytes:
        database.room.require(for_participant=True)
        submission = Submission.model_validate_json(body)
        return to_json(group.write(lambda db: progress.respond(db, token, step, submission)))

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        asked = f"{environ['REQUEST_METHOD']} {environ['PATH_INFO']}"
        if not (found := _STEP.fullmatch(f"{asked} {environ.get('CONTENT_LENGTH')}")):
            return flask(environ, start_response)
        body = environ["wsgi.input"].read(int(found[3]))
        try:
            reply = store(found[1], int(found[2]), body)
        except Exception as error:  # noqa: BLE001
            return flask(environ | {_FAILURE: error}, start_response)
        accepted = environ.get("HTTP_ACCEPT_ENCODING", "") if len(reply) >= SMALLEST else ""
        headers, reply = encoded(reply, accepted)
        headers |= {"Content-Type": "application/json", "Cache-Control": "no-store"}
        start_response("200 OK", list(headers.items()))
        return [reply]

    app.wsgi_app = serve  # type: ignore[method-assign]
    app.before_request(_raise_any_failure)


def _raise_any_failure() -> None:
    if failure := request.environ.pop(_FAILURE, None):
        raise failure
