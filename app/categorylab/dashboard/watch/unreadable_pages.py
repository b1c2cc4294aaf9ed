"""Studies whose task has been removed, or no longer takes their settings."""

from flask import render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import Conflict, NotFound, ServiceUnavailable

from categorylab.dashboard.access import private_blueprint, researcher
from categorylab.dashboard.layout import panel
from categorylab.store.database import Connection
from categorylab.studies import catalog
from categorylab.web import replies
from categorylab.web.context import database

blueprint = private_blueprint("unreadable")


@blueprint.app_errorhandler(catalog.UnreadableStudyError)
def explain(error: catalog.UnreadableStudyError) -> ResponseReturnValue:
    if replies.is_participants(request.path):
        # A browser keeps its response and tries again, so nothing is lost if the task comes back.
        return replies.explain(ServiceUnavailable("This study is not available at the moment."))
    name = (request.view_args or {}).get("name")
    with database().read() as connection:
        hidden = any(s.name == name and not _may_see(s) for s in catalog.unreadable(connection))
    return replies.explain(NotFound() if hidden else Conflict(str(error)))


@panel("installation", 10)
def unreadable_studies(connection: Connection) -> str:
    theirs = list(filter(_may_see, catalog.unreadable(connection)))
    return render_template("dashboard/watch/unreadable.html", studies=theirs).strip()


def _may_see(study: catalog.Unreadable) -> bool:
    return researcher().is_admin or study.id in researcher().roles
