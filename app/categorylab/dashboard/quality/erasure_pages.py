"""Erasing a participant, or a closed study's platform ids. Each has a page that asks first."""

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from categorylab.dashboard.access import may, needs, private_blueprint, researcher, this_study
from categorylab.dashboard.forms import showing_mistakes
from categorylab.dashboard.layout import panel
from categorylab.dashboard.quality.people import PERSON, this_person
from categorylab.ethics import erasure
from categorylab.participation import leaving
from categorylab.store import erasures, ledger
from categorylab.store.database import Connection, Row
from categorylab.studies.catalog import Study
from categorylab.web.context import database

blueprint = private_blueprint("erasure")


@panel("alerts", 60)
def unfinished_erasure(connection: Connection, study: Study) -> str:
    due = erasure.scrub_is_due(connection) and erasures.any_in(connection, study.id)
    return render_template("dashboard/quality/scrubbing.html") if due else ""


@panel("overview", 90)
def offer_to_erase_ids(connection: Connection, study: Study, _kind: str) -> str:
    if study.status not in erasure.CLOSED or not may("owner"):
        return ""
    has_ids = erasures.has_ids(connection, study.id)
    return render_template("dashboard/quality/ids_panel.html") if has_ids else ""


@panel("participant", 90)
def offer_to_erase(_connection: Connection, _study: Study, session: Row) -> str:
    template = "dashboard/quality/erase_panel.html"
    return render_template(template, person=session) if may("owner") else ""


@blueprint.route(f"{PERSON}/erase", methods=["GET", "POST"])
@needs("owner")
def erase_participant(name: str, number: int) -> ResponseReturnValue:
    if request.method != "POST":
        with database().read() as connection:
            person = this_person(connection, number)
            owed = person.kind == "live" and bool(
                ledger.outstanding(connection, person.study_id, number)
            )
        return render_template("dashboard/quality/erase.html", person=person, owed=owed)
    with database().write() as connection:
        person = this_person(connection, number)
        leaving.erase(connection, person, researcher().email)
    erasure.scrub(database())
    flash(f"Participant {number} is erased.", "success")
    return redirect(url_for("overview.overview", name=name, kind=person.kind))


@blueprint.route("/studies/<name>/erase-ids", methods=["GET", "POST"])
@needs("owner")
def erase_ids(name: str) -> ResponseReturnValue:
    with showing_mistakes():
        if request.method != "POST":
            erasure.require_closed(this_study())
            with database().read() as connection:
                warning = erasure.pay_warning(connection, this_study())
            return render_template("dashboard/quality/erase_ids.html", warning=warning)
        with database().write() as connection:
            done = erasure.erase_platform_ids(connection, name, researcher().email)
        erasure.scrub(database())
        flash(f"{done}.", "success")
    return redirect(url_for("overview.overview", name=name))
