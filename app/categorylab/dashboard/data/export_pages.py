"""Downloading a study's data."""

from flask import Response, abort, render_template, request

from categorylab.dashboard.access import (
    chosen_kind,
    log,
    may,
    needs,
    private_blueprint,
    this_study,
)
from categorylab.dashboard.layout import tab
from categorylab.datasets import export, public
from categorylab.datasets.download import PLATFORM_IDS, Download
from categorylab.store import responses
from categorylab.studies.tallies import Tallies
from categorylab.web.context import database, settings

blueprint = private_blueprint("data")
_TYPES = {"csv": "text/csv", "zip": "application/zip", "toml": "text/plain"}


@blueprint.get("/studies/<name>/data")
@tab("Data", 80)
def data_page(name: str) -> str:
    study, kind = this_study(), chosen_kind()
    with database().read() as connection:
        return render_template(
            "dashboard/data/export.html",
            kind=kind,
            tallies=Tallies(connection, study),
            export_files=export.file_names(connection, study, kind),
            has_ids=may("editor") and responses.any_in(connection, "identities", study.id, kind),
            smallest_group=public.SMALLEST_GROUP,
        )


@blueprint.get("/studies/<name>/data/data.zip")
def data_set(name: str) -> Response:
    return _send("data set", "data.zip", _audience())


@blueprint.get("/studies/<name>/data/public.zip")
def public_data_set(name: str) -> Response:
    return _send("public data set", "public.zip", "public")


@blueprint.get(f"/studies/<name>/data/{PLATFORM_IDS}")
@needs("editor")
def platform_ids(name: str) -> Response:
    return _send("platform ids", PLATFORM_IDS, "editor")


@blueprint.get("/studies/<name>/data/<file>")
def download(name: str, file: str) -> Response:
    with database().read() as connection:
        if file not in export.file_names(connection, this_study(), chosen_kind()):
            abort(404, "This study has no such file.")
    return _send(file, file, _audience())


def _audience() -> export.Audience:
    return "editor" if may("editor") else "viewer"


def _send(what: str, file: str, audience: export.Audience) -> Response:
    kind = chosen_kind()
    if request.method == "GET":
        with database().write() as connection:
            log(connection, export.logged(what, kind))
    chunks = Download(this_study().name, kind, file, audience).chunks(database(), settings())
    response = Response(chunks, mimetype=_TYPES[file.rpartition(".")[2]])
    filename = f"{this_study().name}-{kind}-{file}"
    response.headers.set("Content-Disposition", "attachment", filename=filename)
    return response
