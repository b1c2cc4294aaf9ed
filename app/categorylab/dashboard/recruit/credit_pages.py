"""How SONA's credit has turned out, and putting failures right."""

from typing import Literal

from flask import abort, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from categorylab.dashboard.access import log, private_blueprint, this_study
from categorylab.dashboard.layout import panel
from categorylab.recruiters.setups import Setup
from categorylab.recruiters.sona import Sona
from categorylab.store import credits
from categorylab.store.database import Connection
from categorylab.studies.catalog import Study
from categorylab.web.context import database

blueprint = private_blueprint("credit")
_MOST_LISTED = 100


@panel("recruit", 20)
def section(connection: Connection, study: Study, setup: Setup) -> str:
    if Sona.name not in setup.used:
        return ""
    counts = credits.count_by_status(connection, study.id)
    troubled = credits.in_trouble(connection, study.id)[:_MOST_LISTED]
    return render_template("dashboard/recruit/credits.html", counts=counts, troubled=troubled)


@panel("alerts", 31)
def alert(connection: Connection, study: Study) -> str:
    people = len(credits.in_trouble(connection, study.id))
    return render_template("dashboard/recruit/credit_alert.html", people=people) if people else ""


@blueprint.post("/studies/<name>/recruit/credit/retry")
def retry_all(name: str) -> ResponseReturnValue:
    with database().write() as connection:
        troubled = credits.in_trouble(connection, this_study().id)
        for credit in troubled:
            credits.update(connection, credit, **credits.AFRESH)
        log(connection, f"Asked SONA again for outstanding credit: {len(troubled)}")
    flash("SONA is being asked again.", "success")
    return redirect(url_for("recruit.recruit", name=name, _anchor="credit"))


@blueprint.post("/studies/<name>/recruit/credit/<int:number>/<any(retry, granted):action>")
def settle(name: str, number: int, action: Literal["retry", "granted"]) -> ResponseReturnValue:
    with database().write() as connection:
        credit = credits.numbered(connection, this_study().id, number)
        if credit is None:
            abort(404, "No participant with that number is owed credit.")
        if action == "retry":
            credits.update(connection, credit, **credits.AFRESH)
            log(connection, f"Asked SONA again for participant {number}’s credit")
        else:
            credits.update(connection, credit, **credits.GRANTED)
            log(connection, f"Marked participant {number}’s credit as granted by hand")
    flash("SONA is being asked again." if action == "retry" else "Marked as granted.", "success")
    return redirect(url_for("recruit.recruit", name=name, _anchor="credit"))
