"""Making and listing single-use links."""

import io

from flask import redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from categorylab.dashboard.access import log, needs, private_blueprint, researcher, this_study
from categorylab.dashboard.forms import showing_mistakes
from categorylab.dashboard.layout import panel
from categorylab.datasets.csv_text import csv_chunks
from categorylab.recruiters import lab
from categorylab.recruiters.setups import Setup
from categorylab.store import tickets
from categorylab.store.database import Connection
from categorylab.studies.catalog import Study
from categorylab.web.context import database, public_link

blueprint = private_blueprint("tickets")
_PER_PAGE = 50


@panel("recruit", 10)
def section(connection: Connection, study: Study, setup: Setup) -> str:
    if lab.Lab.name not in setup.used:
        return ""
    total = tickets.count(connection, study.id)
    pages = max(1, -(-total // _PER_PAGE))
    page = min(max(request.args.get("page", 1, type=int), 1), pages)
    skip = (page - 1) * _PER_PAGE
    return render_template(
        "dashboard/recruit/tickets.html",
        rows=tickets.listing(connection, study.id, skip=skip, most=_PER_PAGE),
        link=lambda code: lab.ticket_link(public_link(study.path), code),
        most=lab.MOST_AT_ONCE,
        skip=skip,
        page=page,
        pages=pages,
    )


@blueprint.post("/studies/<name>/recruit/links")
def make(name: str) -> ResponseReturnValue:
    count, study = request.form.get("count", 0, type=int), this_study()
    with showing_mistakes():
        with database().write() as connection:
            page = tickets.count(connection, study.id) // _PER_PAGE + 1
            lab.issue_tickets(connection, study.id, count, researcher().email)
        return redirect(url_for("recruit.recruit", name=name, page=page, _anchor="links"))
    return redirect(url_for("recruit.recruit", name=name))


@blueprint.get("/studies/<name>/recruit/links.csv")
@needs("editor")
def download(name: str) -> ResponseReturnValue:
    study = this_study()
    with database().read() as connection:
        rows = tickets.listing(connection, study.id)
    with database().write() as connection:
        log(connection, "Downloaded the single-use links")
    address = public_link(study.path)
    lines = (
        [number, row.code and lab.ticket_link(address, row.code), int(row.used), row.participant]
        for number, row in enumerate(rows, 1)
    )
    content = io.BytesIO(b"".join(csv_chunks(["number", "link", "used", "participant"], lines)))
    return send_file(content, "text/csv", as_attachment=True, download_name=f"{name}-links.csv")
