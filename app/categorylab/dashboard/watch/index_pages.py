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
        rows = [(study, Tallies(connection, study)) for study in visible_studies(connection)]
        alerts = panels("installation", connection)
    return render_template("dashboard/watch/index.html", rows=rows, alerts=alerts)
