"""Listing, creating, opening and watching studies."""

import time
from datetime import UTC, datetime

from flask import flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from categorylab.dashboard.access import chosen_kind, private_blueprint, study_named
from categorylab.dashboard.forms import PresetForm, UploadForm
from categorylab.dashboard.job_state import job_state
from categorylab.datasets import export
from categorylab.errors import InputError
from categorylab.store import sessions
from categorylab.studies import catalog
from categorylab.studies.tallies import Tallies
from categorylab.web.context import database, public_link

blueprint = private_blueprint("studies")
blueprint.add_app_template_global(public_link)
_LATEST = 13


@blueprint.app_template_filter()
def utc(seconds: float) -> str:
    return f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%d %H:%M} UTC"


@blueprint.get("/")
def index() -> str:
    with database().read() as connection:
        rows = [(study, Tallies(connection, study)) for study in catalog.newest_first(connection)]
    return render_template("dashboard/index.html", rows=rows)


@blueprint.route("/new", methods=["GET", "POST"])
def from_preset() -> ResponseReturnValue:
    return _create(PresetForm())


@blueprint.route("/new/upload", methods=["GET", "POST"])
def from_file() -> ResponseReturnValue:
    return _create(UploadForm())


def _create(form: PresetForm | UploadForm) -> ResponseReturnValue:
    if form.validate_on_submit():
        try:
            definition = form.definition()
            with database().write() as connection:
                study = catalog.create(connection, str(form.name.data).strip(), definition)
            return redirect(url_for(".study_page", name=study.name))
        except InputError as error:
            flash(str(error), "danger")
    return render_template("dashboard/new.html", form=form)


@blueprint.get("/studies/<name>")
def study_page(name: str) -> str:
    """The page fetches itself every few seconds, and swaps in the parts that have changed."""
    kind, now = chosen_kind(), time.time()
    with database().read() as connection:
        study = study_named(connection, name)
        return render_template(
            "dashboard/study.html",
            study=study,
            kind=kind,
            tallies=Tallies(connection, study),
            places=sessions.places_taken(connection, study.id, kind, now),
            latest=list(sessions.listing(connection, study.id, kind, now, latest=_LATEST)),
            analysis=job_state(connection, "analysis", study, kind),
            export_files=export.file_names(study),
        )


@blueprint.post("/studies/<name>/<any(open, closed):status>")
def set_status(name: str, status: catalog.Status) -> ResponseReturnValue:
    with database().write() as connection:
        catalog.set_status(connection, study_named(connection, name), status)
    return redirect(url_for(".study_page", name=name))
