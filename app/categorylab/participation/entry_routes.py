"""The links by which people come in."""

from typing import Literal

from flask import request, url_for
from flask.typing import ResponseReturnValue

from categorylab.participation import admission, landing, proof
from categorylab.participation.blueprint import blueprint, body_as, commit
from categorylab.participation.door import Arrival, Door
from categorylab.participation.payloads import Consent, PilotConsent
from categorylab.recruiters import exits
from categorylab.recruiters.ids import NoVisitorError
from categorylab.recruiters.interface import Query
from categorylab.refusals import RefusedError, unknown_link
from categorylab.store.database import Connection
from categorylab.studies import catalog
from categorylab.validation import Json, StrictModel
from categorylab.web.context import database, signing_key


class Leaving(StrictModel):
    ending: Literal["declined", "unsuitable_device"]


@blueprint.get("/s/<name>", endpoint="landing")
@blueprint.get("/pilot/<secret>", endpoint="pilot_landing")
def show_landing(**link: str) -> ResponseReturnValue:
    with database().read() as connection:
        door = _door(connection, link, _query())
    _chosen_cell(door)
    if door.pilot and request.accept_mimetypes.best == "application/json":
        # For bots, who cannot read the instructions and so need the comprehension answers.
        return {
            "nonce": admission.issue_nonce(signing_key(), door),
            "definition": door.study.definition.model_dump(),
        }
    return landing.show(door)


@blueprint.post("/s/<name>")
@blueprint.post("/pilot/<secret>")
def consent(**link: str) -> Json:
    body = body_as(PilotConsent if "secret" in link else Consent)
    model = body.simulated_model if isinstance(body, PilotConsent) else None
    key, query = signing_key(), _query()

    def enter(connection: Connection) -> Json:
        door = _door(connection, link, query)
        nonce = admission.verify_nonce(key, door.path, body.nonce)
        arrival, cell = _arrival(connection, door, key), _chosen_cell(door)
        token = admission.enter(connection, door, arrival, nonce, cell=cell, simulated_model=model)
        return {"token": token}

    return {"url": url_for(".session_page", token=commit(enter)["token"])}


@blueprint.post("/s/<name>/leave")
@blueprint.post("/pilot/<secret>/leave")
def leave(**link: str) -> Json:
    """The way back for someone who does not start. Nothing is stored."""
    ending = body_as(Leaving).ending
    with database().read() as connection:
        door = _door(connection, link, _query())
        arrival = _arrival(connection, door, signing_key())
    if arrival.visitor is None:
        return {}
    live = arrival.kind == "live"
    recruiter = arrival.recruiter if live else door.setup.rehearsal(arrival.recruiter.name)
    way_out = recruiter.exit(ending, arrival.visitor, None)
    said = door.words("platform_declined" if ending == "declined" else ending)
    return exits.shown(way_out, recruiter, door.study.definition, live=live) | {"message": said}


def _query() -> Query:
    return request.args.to_dict(flat=False)


def _door(connection: Connection, link: dict[str, str], query: Query) -> Door:
    pilot = "secret" in link
    study = catalog.find(connection, **({"pilot_secret": link["secret"]} if pilot else link))
    if study is None:
        raise unknown_link()
    return Door(connection, study, query, pilot=pilot)


def _arrival(connection: Connection, door: Door, key: str) -> Arrival:
    try:
        arrival = door.arrival(connection)
    except NoVisitorError as error:
        raise RefusedError("bad_link", door.words(error.text)) from None
    if proof.is_lacking(key, door, arrival):
        raise RefusedError("bad_link", door.words("unverified_link"))
    return arrival


def _chosen_cell(door: Door) -> str | None:
    cell, cells = door.parameter("cell"), door.study.definition.task.cells()
    if not door.pilot:
        return None
    if cell is not None and cell not in cells:
        raise RefusedError("malformed", f"cell: choose from {', '.join(cells)}")
    return cell
