"""Downloading a study's data."""

from collections.abc import Iterator

from flask import Response, abort, render_template

from categorylab.dashboard.access import chosen_kind, private_blueprint, this_study
from categorylab.dashboard.layout import tab
from categorylab.datasets import export
from categorylab.web.context import database

blueprint = private_blueprint("data")


@blueprint.get("/studies/<name>/data")
@tab("Data", 80)
def data_page(name: str) -> str:
    files = export.file_names(this_study())
    return render_template("dashboard/data/export.html", kind=chosen_kind(), export_files=files)


@blueprint.get("/studies/<name>/data/<file>")
def download(name: str, file: str) -> Response:
    kind, opened = chosen_kind(), database()
    study = this_study()
    if file not in export.file_names(study):
        abort(404)

    def chunks() -> Iterator[bytes]:
        with opened.read() as connection:
            yield from export.stream_file(connection, study, kind, file)

    response = Response(chunks(), mimetype="text/csv" if file.endswith(".csv") else "text/plain")
    response.headers.set("Content-Disposition", "attachment", filename=f"{name}-{kind}-{file}")
    return response
