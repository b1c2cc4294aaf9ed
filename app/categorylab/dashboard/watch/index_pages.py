"""The list of studies."""

import time

from flask import render_template

from categorylab.dashboard.access import private_blueprint, visible_studies
from categorylab.dashboard.layout import panels
from categorylab.store import counts
from categorylab.web.context import database

blueprint = private_blueprint("studies")


@blueprint.get("/")
def index() -> str:
    with database().read() as connection:
        studies, now = visible_studies(connection), time.time()
        rows = [(each, counts.headline(connection, each.id, now)) for each in studies]
        return render_template(
            "dashboard/watch/index.html",
            current=[row for row in rows if row[0].status != "archived"],
            archived=[row for row in rows if row[0].status == "archived"],
            alerts=panels("installation", connection),
        )
