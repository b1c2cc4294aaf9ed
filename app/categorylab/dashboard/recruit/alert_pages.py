"""Alerts about what happens at a study's link, and a participant's ids."""

from flask import redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from categorylab.dashboard.access import log, may, private_blueprint, this_study
from categorylab.dashboard.layout import panel
from categorylab.recruiters.registry import RECRUITERS
from categorylab.store import arrivals, credits, identities
from categorylab.store.database import Connection, Row
from categorylab.studies.catalog import Study
from categorylab.web.context import database

blueprint = private_blueprint("arrival_alerts")


def section(connection: Connection, study: Study, *, dismissible: bool = True) -> Markup:
    alerts = arrivals.alerts(connection, study.id)
    return Markup(
        render_template("dashboard/recruit/alerts.html", alerts=alerts, dismissible=dismissible)
    )


@panel("alerts", 30)
def on_the_overview(connection: Connection, study: Study) -> str:
    # A form's token changes, which would have the overview redraw it on every update.
    return section(connection, study, dismissible=False)


@blueprint.post("/studies/<name>/recruit/alerts/dismiss")
def dismiss(name: str) -> ResponseReturnValue:
    with database().write() as connection:
        arrivals.dismiss_alerts(connection, this_study().id)
        log(connection, "Dismissed the alerts about arrivals")
    return redirect(url_for("recruit.recruit", name=name))


@panel("participant", 20)
def identity(connection: Connection, study: Study, session: Row) -> str:
    found = identities.of_session(connection, session.id)
    if found is None or not may("editor"):
        return ""
    credit = credits.numbered(connection, study.id, session.participant)
    return render_template(
        "dashboard/recruit/identity.html",
        identity=found,
        recruiter=RECRUITERS[found.platform],
        credit=credit if session.kind == "live" else None,
    )
