"""The links by which people come in."""

import time

from flask import request, url_for
from flask.typing import ResponseReturnValue

from categorylab.participation import admission
from categorylab.participation.blueprint import blueprint, body_as
from categorylab.participation.page import render_page
from categorylab.participation.payloads import Consent, PilotConsent
from categorylab.participation.refusals import RefusedError, unknown_link
from categorylab.store.database import Connection
from categorylab.studies import catalog
from categorylab.studies.catalog import Study
from categorylab.studies.texts import to_html
from categorylab.validation import Json
from categorylab.web.context import database, signing_key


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
    signed = body_as(Consent).nonce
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
    body = body_as(PilotConsent)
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
    return render_page(
        "landing",
        study.definition,
        preview=preview,
        nonce=admission.issue_nonce(signing_key(), link_path),
        consent="" if refusal else to_html(study.definition.wording["consent"]),
        refusal=refusal,
    )
