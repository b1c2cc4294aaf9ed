"""Downloading a study's data, and asking for and viewing its analysis."""

import mimetypes
from collections.abc import Iterator

from flask import Response, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from categorylab.dashboard.access import chosen_kind, private_blueprint, study_named
from categorylab.datasets import export
from categorylab.store import jobs
from categorylab.web.context import database

blueprint = private_blueprint("results")


@blueprint.get("/studies/<name>/data/<file>")
def download(name: str, file: str) -> Response:
    kind, opened = chosen_kind(), database()
    with opened.read() as connection:
        study = study_named(connection, name)
    if file not in export.file_names(study):
        abort(404)

    def chunks() -> Iterator[bytes]:
        with opened.read() as connection:
            yield from export.stream_file(connection, study, kind, file)

    response = Response(chunks(), mimetype="text/csv" if file.endswith(".csv") else "text/plain")
    response.headers.set("Content-Disposition", "attachment", filename=f"{name}-{kind}-{file}")
    return response


@blueprint.post("/studies/<name>/analysis")
def analyse(name: str) -> ResponseReturnValue:
    kind = chosen_kind()
    arguments = {"include_incomplete": "include_incomplete" in request.form}
    with database().write() as connection:
        jobs.enqueue(connection, "analysis", study_named(connection, name).id, kind, arguments)
    return redirect(url_for("studies.study_page", name=name, kind=kind, _anchor="analysis"))


@blueprint.get("/results/<int(max=2147483647):job_id>/<file>")
def result_file(job_id: int, file: str) -> Response:
    with database().read() as connection:
        content = jobs.file(connection, job_id, file)
    if content is None:
        abort(404, "A newer analysis has replaced this one. Open it from the study's page.")
    response = Response(content, mimetype=mimetypes.guess_type(file)[0])
    # Reports carry their own styles and pictures, and run nothing.
    response.headers["Content-Security-Policy"] = (
        "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'"
    )
    return response
