"""The list of studies."""

from flask import render_template

from categorylab.dashboard.access import private_blueprint, visible_studies
from categorylab.dashboard.layout import panels
from categorylab.studies.tallies import Tallies
from categorylab.web.context import database

blueprint = private_blueprint("studies")


@blueprint.get("/")
def index() -> str:
    with database().read() as connection:
        rows = [(each, Tallies(connection, each).by_kind) for each in visible_studies(connection)]
        return render_template(
            "dashboard/watch/index.html",
            current=[row for row in rows if row[0].status != "archived"],
            archived=[row for row in rows if row[0].status == "archived"],
            alerts=panels("installation", connection),
        )
