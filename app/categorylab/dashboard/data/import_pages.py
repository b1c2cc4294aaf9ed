"""Making a study of data that a researcher already has. The runner reads the file."""

import json
import secrets
from functools import partial

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from categorylab.dashboard.access import private_blueprint, researcher, visible_studies
from categorylab.dashboard.data.import_form import LARGEST_UPLOAD, ImportForm
from categorylab.dashboard.forms import showing_mistakes, takes_up_to
from categorylab.store import jobs, uploads
from categorylab.store.database import Connection, Row
from categorylab.studies import catalog, files
from categorylab.web.context import database

blueprint = private_blueprint("importing")


@blueprint.route("/new/import", methods=["GET", "POST"])
@takes_up_to(LARGEST_UPLOAD + 2 * files.LARGEST_FILE)
def import_page() -> ResponseReturnValue:
    form = ImportForm(name=request.args.get("called"), design=request.args.get("design"))
    with database().read() as connection:
        form.offer(visible_studies(connection))
    if form.validate_on_submit():
        with showing_mistakes():
            return redirect(url_for(".progress_page", key=_enqueue(form)))
    return render_template("dashboard/data/import.html", form=form)


def _enqueue(form: ImportForm) -> str:
    definition, upload = form.definition(), form.data_file.data
    with database().read() as connection:
        catalog.check_name(connection, str(form.name.data))
    key = secrets.token_hex(16)
    for number, part in enumerate(iter(partial(upload.read, uploads.PART_BYTES), b"")):
        with database().write() as connection:
            uploads.add_part(connection, key, number, part)
    arguments = {
        "name": form.name.data,
        "file": "".join(filter(str.isprintable, upload.filename))[-100:],
        "design": form.design.data,
        "definition": definition and definition.model_dump_json(),
        "researcher": researcher().account_id,
    }
    with database().write() as connection:
        jobs.enqueue(connection, uploads.JOB_TYPE, None, key, arguments)
    return key


@blueprint.get("/new/import/<key>")
def progress_page(key: str) -> str:
    with database().read() as connection:
        job = _own_job(connection, key)
        outcome = json.loads(jobs.file(connection, None, job.id, "outcome.json") or "null")
    return render_template("dashboard/data/import_progress.html", job=job, outcome=outcome)


def _own_job(connection: Connection, key: str) -> Row:
    job = jobs.latest(connection, uploads.JOB_TYPE, None, key)
    if job is None or job.arguments["researcher"] != researcher().account_id:
        abort(
            404, "You have no such import. If it ended a while ago, look in your list of studies."
        )
    return job
