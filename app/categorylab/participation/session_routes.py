"""The URLs of a session that has started."""

from flask import request

from categorylab.ethics import erasure
from categorylab.participation import leaving, progress
from categorylab.participation.blueprint import blueprint, body_as, commit
from categorylab.participation.page import render_page
from categorylab.participation.payloads import BrowserError, Claim, Draft, Submission
from categorylab.quality import browser_errors
from categorylab.recruiters import exits
from categorylab.validation import Empty, Json
from categorylab.web.context import database


@blueprint.get("/p/<token>")
def session_page(token: str) -> str:
    with database().read() as connection:
        if definition := leaving.erased_from(connection, token):
            view = progress.leaving_view(definition, "withdrawn")
            return render_page("session", definition, preview=False, erased=view)
        session, definition = progress.find(connection, token)
        may_withdraw = exits.may_withdraw(connection, session)
    preview = session.kind != "live"
    return render_page("session", definition, preview=preview, may_withdraw=may_withdraw)


@blueprint.post("/p/<token>/claim")
def claim(token: str) -> Json:
    body = body_as(Claim)
    return commit(lambda connection: progress.claim(connection, token, body))


@blueprint.post("/p/<token>/steps/<int:step>")
def respond(token: str, step: int) -> Json:
    body = body_as(Submission)
    return commit(lambda connection: progress.respond(connection, token, step, body))


@blueprint.post("/p/<token>/steps/<int:step>/draft")
def save_draft(token: str, step: int) -> Json:
    body = body_as(Draft)
    return commit(lambda connection: progress.save_draft(connection, token, step, body))


@blueprint.post("/p/<token>/stop")
def stop(token: str) -> Json:
    body_as(Empty)
    with database().write() as connection:
        return {"next": leaving.stop(connection, token)}


@blueprint.post("/p/<token>/withdraw")
def withdraw(token: str) -> Json:
    body_as(Empty)
    with database().write() as connection:
        view = leaving.withdraw(connection, token)
    erasure.scrub(database(), unless_within=10)
    return {"next": view}


@blueprint.post("/p/<token>/errors")
def report_error(token: str) -> Json:
    error = body_as(BrowserError)
    with database().write() as connection:
        session, _ = progress.find(connection, token)
        agent = request.user_agent.string
        browser_errors.record(connection, session, error.message, error.source, agent)
    return {}
