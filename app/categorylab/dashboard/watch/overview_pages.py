"""A study at a glance."""

import time
from collections import Counter

from flask import render_template

from categorylab.dashboard.access import chosen_kind, private_blueprint, this_study
from categorylab.dashboard.layout import panels, tab
from categorylab.participation.departures import departures
from categorylab.recruiters import setups
from categorylab.store import erasures, roster
from categorylab.studies.duration import typical_duration
from categorylab.studies.gaps import GAP
from categorylab.studies.tallies import STATES, Tallies, cells_to_list
from categorylab.studies.texts import JOINING
from categorylab.web.context import database

blueprint = private_blueprint("overview")
_LATEST = 8


@blueprint.get("/studies/<name>")
@tab("Overview", 10)
def overview(name: str) -> str:
    study, kind = this_study(), chosen_kind()
    consent = study.definition.texts["consent"]
    with database().read() as connection:
        tallies = Tallies(connection, study)
        lost = erasures.by_cell(connection, study.id, kind)
        erased = Counter({row.cell: row.withdrew + row.erased for row in lost})
        met = [*erased, *(cell for own, cell in tallies.by_cell if own == kind)]
        return render_template(
            "dashboard/watch/overview.html",
            kind=kind,
            recruiter=setups.of_study(connection, study.id).recruiter,
            own_consent=consent != JOINING["consent"] and not GAP.search(consent),
            states=STATES,
            tallies=tallies,
            cells=cells_to_list(study, met),
            erased=erased,
            departures=departures(connection, study, kind),
            duration=typical_duration(connection, study, kind),
            latest=roster.page(
                connection, roster.Selection(study.id, kind, time.time()), most=_LATEST
            ),
            alerts=panels("alerts", connection, study),
            others=panels("overview", connection, study, kind),
        )
