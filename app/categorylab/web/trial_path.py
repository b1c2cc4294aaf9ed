"""Takes a good response to a step straight to the store, which saves a quarter of its cost.

Any request that fails here has changed nothing or can be repeated, so Flask's route is given it,
and explains the failure.
"""

import io
import re
from collections.abc import Iterable
from contextlib import suppress
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask
from pydantic_core import to_json

from categorylab.participation import progress
from categorylab.participation.payloads import Submission
from categorylab.web.compression import SMALLEST, encoded

_STEP = re.compile(r"POST /p/([A-Za-z0-9_-]+)/steps/([0-9]{1,9}) ([0-9]{1,5})")


def configure(app: Flask) -> None:
    flask, database, group = (
        app.wsgi_app,
        app.extensions["database"],
        app.extensions["group_commit"],
    )

    def store(token: str, step: int, body: bytes) -> bytes | None:
        with suppress(Exception):
            database.room.require()
            submission = Submission.model_validate_json(body)
            return to_json(group.write(lambda db: progress.respond(db, token, step, submission)))
        return None

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        request = f"{environ['REQUEST_METHOD']} {environ['PATH_INFO']}"
        if not (found := _STEP.fullmatch(f"{request} {environ.get('CONTENT_LENGTH')}")):
            return flask(environ, start_response)
        body = environ["wsgi.input"].read(int(found[3]))
        if (reply := store(found[1], int(found[2]), body)) is None:
            return flask(environ | {"wsgi.input": io.BytesIO(body)}, start_response)
        accepted = environ.get("HTTP_ACCEPT_ENCODING", "") if len(reply) >= SMALLEST else ""
        headers, reply = encoded(reply, accepted)
        headers |= {"Content-Type": "application/json", "Cache-Control": "no-store"}
        start_response("200 OK", list(headers.items()))
        return [reply]

    app.wsgi_app = serve  # type: ignore[method-assign]
