"""Asking for and viewing a study's analysis."""

import math
import mimetypes

from flask import Response, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from categorylab.dashboard.access import (
    chosen_kind,
    private_blueprint,
    this_study,
)
from categorylab.dashboard.job_state import job_state
from categorylab.dashboard.layout import tab
from categorylab.errors import InputError
from categorylab.reports.options import AnalysisOptions
from categorylab.store import jobs
from categorylab.store.database import Row
from categorylab.studies.tallies import Tallies
from categorylab.web.context import database

blueprint = private_blueprint("results")


@blueprint.get("/studies/<name>/results")
@tab("Results", 70)
def results_page(name: str) -> ResponseReturnValue:
    kind = chosen_kind()
    with database().read() as connection:
        analysis = job_state(connection, "analysis", this_study(), kind)
        people = Tallies(connection, this_study()).by_kind
    # A draft's results are those of its pilot, and an import's those of its file.
    if "kind" not in request.args and this_study().status != "open" and not people[kind].total():
        for other in ("imported", "simulated"):
            if people[other].total():
                return redirect(url_for(".results_page", name=name, kind=other))
    return render_template(
        "dashboard/results/results.html",
        kind=kind,
        analysis=analysis,
        people=people,
        options=_options_of(analysis.latest),
        usual_prior=AnalysisOptions.lapse_prior,
    )


@blueprint.post("/studies/<name>/analysis")
def analyse(name: str) -> ResponseReturnValue:
    kind = chosen_kind()
    try:
        with database().write() as connection:
            latest = jobs.latest(connection, "analysis", this_study().id, kind)
            arguments = {
                "include_incomplete": "include_incomplete" in request.form,
                "lapse_prior": _chosen_prior() or _options_of(latest).lapse_prior,
            }
            jobs.enqueue(connection, "analysis", this_study().id, kind, arguments)
    except InputError as error:
        flash(str(error), "danger")
    if (number := request.form.get("participant", type=int)) is not None:
        page = url_for(
            "participants.participant", name=name, number=number, kind=kind, _anchor="fits"
        )
        return redirect(page)
    return redirect(url_for(".results_page", name=name, kind=kind))


@blueprint.get("/studies/<name>/results/<int:job_id>/<file>")
def result_file(name: str, job_id: int, file: str) -> Response:
    with database().read() as connection:
        content = jobs.file(connection, this_study().id, job_id, file)
    if content is None:
        abort(404, "A newer analysis has replaced this one. Open it from the study's page.")
    response = Response(content, mimetype=mimetypes.guess_type(file)[0])
    # Reports carry their own styles and pictures, and run nothing.
    response.headers["Content-Security-Policy"] = (
        "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'"
    )
    return response


def _options_of(job: Row | None) -> AnalysisOptions:
    return AnalysisOptions(**job.arguments) if job else AnalysisOptions()


def _chosen_prior() -> tuple[float, float] | None:
    """A participant's page sends none, so that its button repeats the latest analysis."""
    if "lapse_a" not in request.form:
        return None
    a, b = (request.form.get(field, math.nan, type=float) for field in ("lapse_a", "lapse_b"))
    return AnalysisOptions(lapse_prior=(a, b)).lapse_prior
