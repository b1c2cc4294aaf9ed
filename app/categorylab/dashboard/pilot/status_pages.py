"""Opening and closing a study."""

from flask import redirect, url_for
from flask.typing import ResponseReturnValue

from categorylab.dashboard.access import private_blueprint, this_study
from categorylab.studies import catalog
from categorylab.web.context import database

blueprint = private_blueprint("status")


@blueprint.post("/studies/<name>/<any(open, closed):status>")
def set_status(name: str, status: catalog.Status) -> ResponseReturnValue:
    with database().write() as connection:
        catalog.set_status(connection, this_study(), status)
    return redirect(url_for("overview.overview", name=name))
