"""A study at a glance."""

import time

from flask import render_template

from categorylab.dashboard.access import (
    chosen_kind,
    private_blueprint,
    this_study,
)
from categorylab.dashboard.layout import panels, tab
from categorylab.store import sessions
from categorylab.studies.tallies import Tallies
from categorylab.web.context import database

blueprint = private_blueprint("overview")
_LATEST = 13


@blueprint.get("/studies/<name>")
@tab("Overview", 10)
def overview(name: str) -> str:
    study, kind, now = this_study(), chosen_kind(), time.time()
    with database().read() as connection:
        return render_template(
            "dashboard/watch/overview.html",
            kind=kind,
            tallies=Tallies(connection, study),
            places=sessions.places_taken(connection, study.id, kind, now),
            latest=list(sessions.listing(connection, study.id, kind, now, latest=_LATEST)),
            alerts=panels("alerts", connection, study),
            others=panels("overview", connection, study, kind),
        )
