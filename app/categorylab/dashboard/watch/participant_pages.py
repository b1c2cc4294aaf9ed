"""The table of participants, and each one's page."""

from flask import abort, render_template

from categorylab.dashboard.access import chosen_kind, private_blueprint, this_study
from categorylab.dashboard.layout import panels, tab
from categorylab.store import sessions
from categorylab.web.context import database

blueprint = private_blueprint("participants")


@blueprint.get("/studies/<name>/participants")
@tab("Participants", 50)
def table(name: str) -> str:
    return render_template("dashboard/study.html")


@blueprint.get("/studies/<name>/participants/<int(max=2147483647):number>")
def participant(name: str, number: int) -> str:
    study, kind = this_study(), chosen_kind()
    with database().read() as connection:
        session = sessions.numbered(connection, study.id, kind, number)
        if session is None:
            abort(404, f"This study has no {kind} participant {number}.")
        return render_template(
            "dashboard/watch/participant.html",
            person=session,
            others=panels("participant", connection, study, session),
        )
