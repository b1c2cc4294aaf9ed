"""Opening, pausing, closing, archiving and deleting a study."""

from flask import flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from categorylab.dashboard.access import needs, private_blueprint, researcher, this_study
from categorylab.errors import InputError
from categorylab.opening import clearing, lifecycle
from categorylab.opening.checklist import checklist
from categorylab.studies.catalog import Status
from categorylab.web.context import database, settings

blueprint = private_blueprint("status")


@blueprint.get("/studies/<name>/checklist")
@needs("editor")
def checklist_page(name: str) -> str:
    with database().read() as connection:
        items = checklist(connection, this_study())
    return render_template("dashboard/pilot/checklist.html", items=items)


@blueprint.post("/studies/<name>/<any(open, paused, closed, archived):status>")
def set_status(name: str, status: Status) -> ResponseReturnValue:
    try:
        done, reminder = lifecycle.change(database(), settings(), name, status, researcher().email)
    except InputError as error:
        flash(str(error), "danger")
        if status == "open":
            return redirect(url_for(".checklist_page", name=name))
    else:
        flash(done, "success")
        if reminder:
            flash(reminder, "warning")
    return redirect(url_for("overview.overview", name=name))


@blueprint.get("/studies/<name>/delete")
@needs("owner")
def confirm_deleting(name: str) -> str:
    with database().read() as connection:
        obstacle = clearing.obstacle_to_deleting(connection, this_study())
    return render_template("dashboard/pilot/delete.html", obstacle=obstacle)


@blueprint.post("/studies/<name>/delete")
@needs("owner")
def delete(name: str) -> ResponseReturnValue:
    try:
        clearing.delete(database(), name, researcher().email)
    except InputError:
        # That page says why.
        return redirect(url_for(".confirm_deleting", name=name))
    flash(f"'{name}' is deleted.", "success")
    return redirect(url_for("studies.index"))
