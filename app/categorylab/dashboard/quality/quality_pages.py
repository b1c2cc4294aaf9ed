"""Flags and errors on other pages, and exclusions by hand."""

from flask import flash, redirect, render_template, request
from flask.typing import ResponseReturnValue

from categorylab.dashboard.access import log, private_blueprint
from categorylab.dashboard.forms import showing_mistakes
from categorylab.dashboard.layout import panel
from categorylab.dashboard.quality.people import PERSON, page_of, this_person
from categorylab.errors import InputError
from categorylab.quality import exclusions
from categorylab.store import quality
from categorylab.store.database import Connection, Row
from categorylab.studies.catalog import Study
from categorylab.studies.flag_labels import LABELS
from categorylab.web.context import database

blueprint = private_blueprint("quality")
_ERRORS_SHOWN = 20


@panel("overview", 40)
def flags_and_errors(connection: Connection, study: Study, kind: str) -> str:
    if kind == "imported":
        return ""
    return render_template(
        "dashboard/quality/overview.html",
        kind=kind,
        labels=LABELS,
        counts=quality.flag_counts(connection, study.id, kind),
        errors=quality.grouped_errors(connection, study.id, kind, _ERRORS_SHOWN),
        most_errors=_ERRORS_SHOWN,
    )


@panel("participant", 10)
def standing(connection: Connection, _study: Study, session: Row) -> str:
    return render_template(
        "dashboard/quality/participant.html",
        person=session,
        labels=LABELS,
        flags=quality.flags_of(connection, session.id),
        assessed=quality.trials_assessed(connection, session.id),
        errors=quality.rows_in(connection, session.id, "browser_errors"),
        longest_reason=exclusions.LONGEST_REASON,
    )


@blueprint.post(f"{PERSON}/exclude")
def exclude(name: str, number: int) -> ResponseReturnValue:
    reason = request.form.get("reason", "")
    try:
        with database().write() as connection:
            person = this_person(connection, number)
            exclusions.exclude(connection, person, reason)
            log(connection, f"Excluded {person.kind} participant {number}")
    except InputError as error:
        flash(str(error), "danger")
        if not person.excluded_by:
            return render_template(
                "dashboard/quality/exclude.html",
                person=person,
                reason=reason,
                longest_reason=exclusions.LONGEST_REASON,
            ), 400
    else:
        flash(f"Participant {number} is excluded, and holds no place.", "success")
    return redirect(page_of(number))


@blueprint.post(f"{PERSON}/include")
def include(name: str, number: int) -> ResponseReturnValue:
    with showing_mistakes():
        with database().write() as connection:
            person = this_person(connection, number)
            overfills = exclusions.undo(connection, person)
            log(connection, f"Undid the exclusion of {person.kind} participant {number}")
        flash("The exclusion is undone.", "success")
        if overfills:
            flash("Their place had been given away, so their cell is over its quota.", "warning")
    return redirect(page_of(number))
