"""The URLs of a session that has started."""

from categorylab.participation import progress
from categorylab.participation.blueprint import blueprint, body_as
from categorylab.participation.page import render_page
from categorylab.participation.payloads import Claim, Draft, Submission
from categorylab.validation import Json
from categorylab.web.context import database


@blueprint.get("/p/<token>")
def session_page(token: str) -> str:
    with database().read() as connection:
        session, definition = progress.find(connection, token)
    return render_page("session", definition, preview=session.kind != "live")


@blueprint.post("/p/<token>/claim")
def claim(token: str) -> Json:
    body = body_as(Claim)
    with database().write() as connection:
        return progress.claim(connection, token, body)


@blueprint.post("/p/<token>/steps/<int:step>")
def respond(token: str, step: int) -> Json:
    body = body_as(Submission)
    with database().write() as connection:
        return progress.respond(connection, token, step, body)


@blueprint.post("/p/<token>/steps/<int:step>/draft")
def save_draft(token: str, step: int) -> Json:
    body = body_as(Draft)
    with database().write() as connection:
        progress.save_draft(connection, token, step, body)
    return {}
