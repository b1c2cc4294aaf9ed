"""The participant's URLs. They use no cookies: the token in the path is the session."""

import time
from typing import TypeVar

from flask import Blueprint, Response, jsonify, render_template, request, url_for
from flask.typing import ResponseReturnValue
from pydantic import BaseModel, ValidationError

from categorylab.participation import admission, progress
from categorylab.participation.payloads import Claim, Consent, Draft, PilotConsent, Submission
from categorylab.participation.refusals import RefusedError, unknown_link
from categorylab.store.database import Connection
from categorylab.studies import catalog
from categorylab.studies.catalog import Study
from categorylab.studies.definition import Definition
from categorylab.studies.texts import to_html
from categorylab.validation import Json, describe
from categorylab.web.context import database, signing_key

blueprint = Blueprint("participant", __name__)
_Payload = TypeVar("_Payload", bound=BaseModel)

# The steps that need these bring them. The debrief, above all, must not arrive early.
_LONG_TEXTS = {"consent", "instructions", "instructions_timer", "debrief", "screened_out"}


@blueprint.get("/s/<name>")
def landing(name: str) -> str:
    with database().read() as connection:
        study = _study(connection, name=name)
        try:
            admission.cells_with_room(connection, study, "live", time.time())
        except RefusedError as no_room:
            # Still the landing page, from which someone who has already started can go on.
            return _landing_page(study, study.path, preview=False, refusal=no_room.reason)
    return _landing_page(study, study.path, preview=False)


@blueprint.post("/s/<name>")
def consent(name: str) -> Json:
    signed = _body(Consent).nonce
    with database().write() as connection:
        study = _study(connection, name=name)
        nonce = admission.verify_nonce(signing_key(), study.path, signed)
        token = admission.admit(connection, study, "live", nonce)
    return {"url": url_for(".session_page", token=token)}


@blueprint.get("/pilot/<secret>")
def pilot_landing(secret: str) -> ResponseReturnValue:
    with database().read() as connection:
        study = _study(connection, pilot_secret=secret)
    _chosen_cell(study)
    if request.accept_mimetypes.best == "application/json":
        # For bots, who cannot read the instructions and so need the comprehension answers.
        return {
            "nonce": admission.issue_nonce(signing_key(), study.pilot_path),
            "definition": study.definition.model_dump(),
        }
    return _landing_page(study, study.pilot_path, preview=True)


@blueprint.post("/pilot/<secret>")
def pilot_consent(secret: str) -> Json:
    body = _body(PilotConsent)
    with database().write() as connection:
        study = _study(connection, pilot_secret=secret)
        token = admission.admit(
            connection,
            study,
            "simulated" if body.simulated_model else "preview",
            admission.verify_nonce(signing_key(), study.pilot_path, body.nonce),
            cell=_chosen_cell(study),
            simulated_model=body.simulated_model,
        )
    return {"url": url_for(".session_page", token=token)}


@blueprint.get("/p/<token>")
def session_page(token: str) -> str:
    with database().read() as connection:
        session, definition = progress.find(connection, token)
    return _page("session", definition, preview=session.kind != "live")


@blueprint.post("/p/<token>/claim")
def claim(token: str) -> Json:
    body = _body(Claim)
    with database().write() as connection:
        return progress.claim(connection, token, body)


@blueprint.post("/p/<token>/steps/<int:step>")
def respond(token: str, step: int) -> Json:
    body = _body(Submission)
    with database().write() as connection:
        return progress.respond(connection, token, step, body)


@blueprint.post("/p/<token>/steps/<int:step>/draft")
def save_draft(token: str, step: int) -> Json:
    body = _body(Draft)
    with database().write() as connection:
        progress.save_draft(connection, token, step, body)
    return {}


@blueprint.errorhandler(ValidationError)
def malformed(error: ValidationError) -> ResponseReturnValue:
    return refused(RefusedError("malformed", describe(error)))


@blueprint.errorhandler(RefusedError)
def refused(error: RefusedError) -> ResponseReturnValue:
    if request.method == "POST":
        return jsonify(refusal=error.name, reason=error.reason), error.status
    return render_template("participant/notice.html", message=error.reason), error.status


@blueprint.after_request
def keep_private(response: Response) -> Response:
    response.headers["Referrer-Policy"] = "no-referrer"
    # Recruitment platforms may frame these pages, and no cookie makes that a risk.
    response.headers["Content-Security-Policy"] = "default-src 'self'; base-uri 'none'"
    return response


def _body(payload: type[_Payload]) -> _Payload:
    return payload.model_validate_json(request.get_data())


def _study(connection: Connection, **match: str) -> Study:
    study = catalog.find(connection, **match)
    if study is None:
        raise unknown_link()
    return study


def _chosen_cell(study: Study) -> str | None:
    cell, cells = request.args.get("cell"), study.definition.task.cells()
    if cell is not None and cell not in cells:
        raise RefusedError("malformed", f"cell: choose from {', '.join(cells)}")
    return cell


def _landing_page(study: Study, link_path: str, *, preview: bool, refusal: str = "") -> str:
    return _page(
        "landing",
        study.definition,
        preview=preview,
        nonce=admission.issue_nonce(signing_key(), link_path),
        consent="" if refusal else to_html(study.definition.wording["consent"]),
        refusal=refusal,
    )


def _page(script: str, definition: Definition, **extra: object) -> str:
    wording = definition.wording
    config = {
        "title": definition.title,
        "task": definition.task.type,
        "settings": definition.task.browser_settings(),
        "texts": {name: wording[name] for name in wording if name not in _LONG_TEXTS},
        **extra,
    }
    return render_template("participant/page.html", script=script, page=config)
