"""Where we and Prolific disagree, from its API or from its export."""

from collections import Counter

from flask import flash, request
from flask.typing import ResponseReturnValue

from categorylab.dashboard.access import needs, this_study
from categorylab.dashboard.forms import showing_mistakes, takes_up_to
from categorylab.dashboard.pay.common import after, blueprint, link, render, to, who
from categorylab.errors import InputError
from categorylab.payments import prolific_export, reconciliation, restores, syncing
from categorylab.payments.read_back import check_pending
from categorylab.web.context import database

_PAGE = 200


@blueprint.get("/studies/<name>/pay/reconcile")
@needs("editor")
def reconcile(name: str) -> ResponseReturnValue:
    with database().read() as connection:
        found, end = reconciliation.find(connection, this_study().id), after() + _PAGE
        return render(
            connection,
            "reconcile",
            rows=found[after() : end],
            following=end if len(found) > end else None,
            counts=Counter(row.kind for row in found),
            kinds=reconciliation.KINDS,
            codes=reconciliation.CODES,
        )


@blueprint.post("/studies/<name>/pay/check")
def check(name: str) -> ResponseReturnValue:
    with showing_mistakes(), link() as linked:
        if linked:
            check_pending(linked)
            flash("Up to date with Prolific.", "success")
    return to("overview" if "overview" in request.form else "reconcile")


@blueprint.post("/studies/<name>/pay/export")
@takes_up_to(20_000_000)
def upload(name: str) -> ResponseReturnValue:
    with showing_mistakes(), link() as linked:
        if linked:
            raise InputError("This study is connected to Prolific, so it needs no export.")
        if not (file := request.files.get("export")):
            raise InputError("Choose the file that Prolific exported.")
        people = prolific_export.upload(database(), this_study(), file.read(), "The file", who())
        flash(f"The file was read. People in it: {people:,}.", "success")
    return to("reconcile")


@blueprint.post("/studies/<name>/pay/unlock")
@needs("owner")
def unlock(name: str) -> ResponseReturnValue:
    with showing_mistakes(), link() as linked:
        if linked:
            syncing.sync(linked)
        with database().write() as connection:
            restores.unlock(connection, this_study().id, who())
        flash("Paying is unlocked. Whatever was owed is in doubt until it is decided.", "success")
        if linked:
            check_pending(linked)
        return to("overview")
    return to("reconcile")
