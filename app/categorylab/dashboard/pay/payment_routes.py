"""From the lists of who is owed, through a confirmation, to a payment."""

from flask import abort, flash, request
from flask.typing import ResponseReturnValue

from categorylab.dashboard.access import needs, this_study
from categorylab.dashboard.forms import showing_mistakes
from categorylab.dashboard.pay.common import after, blueprint, link, render, ticked, to, who
from categorylab.payments import costs, erased_ids, paying, reviewing
from categorylab.recruiters.prolific_api import MOST_AT_ONCE
from categorylab.recruiters.registry import RECRUITERS
from categorylab.store import ledger, standings
from categorylab.web.context import database

_DONE = {
    "approval": "Prolific has been asked to approve them. They show as approved once it has.",
    "bonus": "Prolific has accepted the payment, and makes it within minutes.",
    "list": "These people are now on this list, and cannot land on another.",
    "direct": "Marked as paid.",
    "repeat": "That had been confirmed already, and was not sent again.",
}


@blueprint.get("/studies/<name>/pay/owed")
@needs("editor")
def owed(name: str) -> ResponseReturnValue:
    with database().read() as connection:
        waiting = standings.waiting(connection, this_study().id)
        queue, records = request.values.get("queue", ""), None
        if queue not in waiting:
            queue = next(iter(waiting), "")
        if queue:
            records = standings.queue(connection, this_study().id, queue, after(), MOST_AT_ONCE)
        shown = {"waiting": waiting, "queue": queue, "records": records, "most": MOST_AT_ONCE}
        return render(connection, "owed", ticked=ticked(), recruiters=RECRUITERS, **shown)


@blueprint.post("/studies/<name>/pay/review")
@needs("owner")
def review(name: str) -> ResponseReturnValue:
    study, queue = this_study(), request.values.get("queue", "")
    if queue not in ledger.QUEUES:
        abort(400, "There is no such list.")
    with showing_mistakes(), link() as linked:
        found = reviewing.review(database(), study, linked, queue, ticked())
        with database().read() as connection:
            people = erased_ids.people_of(connection, found.records, request.form.get("ids", ""))
            cost = costs.cost(connection, study)
            return render(connection, "review", review=found, people=people, cost=cost)
    return owed(name)


@blueprint.post("/studies/<name>/pay/confirm")
@needs("owner")
def confirm(name: str) -> ResponseReturnValue:
    with showing_mistakes(), link() as linked:
        done = paying.pay(database(), this_study(), linked, request.form.get("sealed", ""), who())
        flash(_DONE[done.what], "success")
        return to("overview") if done.what == "approval" else to("batch", number=done.batch_id)
    return to("overview")
