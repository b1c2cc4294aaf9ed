"""The log of who changed, exported or erased what: for one study, and for the whole lab."""

from flask import render_template, request

from categorylab.dashboard.access import (
    needs,
    needs_administrator,
    private_blueprint,
    this_study,
)
from categorylab.dashboard.layout import tab
from categorylab.store import activity
from categorylab.web.context import database

blueprint = private_blueprint("activity")
_PAGE = 50
_LARGEST_ID = 2**31 - 1


@blueprint.get("/studies/<name>/activity")
@tab("Activity", 95)
@needs("editor")
def of_study(name: str) -> str:
    return _page("dashboard/lab/study_activity.html", this_study().id)


@blueprint.get("/admin/activity")
@needs_administrator
def of_lab() -> str:
    return _page("dashboard/lab/lab_activity.html", None)


def _page(template: str, study_id: int | None) -> str:
    before = max(0, min(request.args.get("before", _LARGEST_ID, int), _LARGEST_ID))
    with database().read() as connection:
        entries = activity.newest_first(connection, study_id, before=before, limit=_PAGE + 1)
    older = entries[_PAGE - 1].id if len(entries) > _PAGE else None
    return render_template(template, entries=entries[:_PAGE], older=older)
