"""Downloading a study's data."""

from collections.abc import Callable, Iterator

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
from categorylab.datasets.psych_ds import stream_zip
from categorylab.store import responses
from categorylab.store.database import Connection
from categorylab.studies.tallies import Tallies
from categorylab.web.context import database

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
    return _zip("data set", "data.zip", _audience())


@blueprint.get("/studies/<name>/data/public.zip")
def public_data_set(name: str) -> Response:
    return _zip("public data set", "public.zip", "public")


@blueprint.get("/studies/<name>/data/platform-ids.csv")
@needs("editor")
def platform_ids(name: str) -> Response:
    study, kind = this_study(), chosen_kind()
    return _send("platform ids", "platform-ids.csv", lambda c: export.platform_ids(c, study, kind))


@blueprint.get("/studies/<name>/data/<file>")
def download(name: str, file: str) -> Response:
    study, kind, audience = this_study(), chosen_kind(), _audience()
    with database().read() as connection:
        if file not in export.file_names(connection, study, kind):
            abort(404, "This study has no such file.")
    return _send(file, file, lambda c: export.stream_file(c, study, kind, file, audience))


def _audience() -> export.Audience:
    return "editor" if may("editor") else "viewer"


def _zip(what: str, file: str, audience: export.Audience) -> Response:
    study, kind = this_study(), chosen_kind()
    return _send(what, file, lambda c: stream_zip(export.Export(c, study, kind, audience)))


def _send(what: str, file: str, content: Callable[[Connection], Iterator[bytes]]) -> Response:
    """`content` is called after the request has ended."""
    opened, kind = database(), chosen_kind()
    if request.method == "GET":
        with opened.write() as connection:
            log(connection, export.logged(what, kind))

    def chunks() -> Iterator[bytes]:
        with opened.read() as connection:
            yield from content(connection)

    response = Response(chunks(), mimetype=_TYPES[file.rpartition(".")[2]])
    filename = f"{this_study().name}-{kind}-{file}"
    response.headers.set("Content-Disposition", "attachment", filename=filename)
    return response
