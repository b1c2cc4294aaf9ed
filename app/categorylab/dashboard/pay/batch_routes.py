"""One payment: whom it was for, its list to paste, and deciding what became of it."""

import time

from flask import abort, flash, request
from flask.typing import ResponseReturnValue

from categorylab.dashboard.access import needs, this_study
from categorylab.dashboard.forms import showing_mistakes
from categorylab.dashboard.pay.common import after, blueprint, link, render, ticked, to, who
from categorylab.payments import batches, erased_ids, restores
from categorylab.payments.read_back import check_pending
from categorylab.recruiters.prolific_api import MOST_AT_ONCE, bonus_lines
from categorylab.store import ledger, payouts
from categorylab.store.database import Connection, Row
from categorylab.web.context import database

_PATH = "/studies/<name>/pay/payments/<int:number>"
_OUTCOMES = {"paid": "paid", "unpaid": "owed again", "undo": "undecided again"}


def _found(connection: Connection, number: int) -> Row:
    batch = payouts.find_batch(connection, this_study().id, id=number)
    return abort(404, "This study has no such payment.") if batch is None else batch


@blueprint.route(_PATH, methods=["GET", "POST"])
@needs("editor")
def batch(name: str, number: int) -> ResponseReturnValue:
    """A POST only brings ids, among which to recognise erased ones."""
    pasted = request.form.get("ids", "")
    with database().read() as connection:
        found = _found(connection, number)
        everyone = ledger.in_batch(connection, found.study_id, number)
        records = [record for record in everyone if record.participant > after()][:MOST_AT_ONCE]
        people = erased_ids.people_of(connection, records, pasted)
        # Two people with the same list could both paste it. Those who were left off it for want
        # of an id get a list of their own, since the rest may have been pasted by now.
        mine = found.who == who() and not restores.is_locked(connection, found.study_id)
        to_paste = {
            record.participant: (person, sum(parts.values()))
            for record in records
            if mine
            and (parts := batches.parts_of(record, number, ["listed"]))
            and (person := people[record.participant])
            and bool(pasted) == (record.participant in found.unnamed)
        }
        return render(
            connection,
            "batch",
            batch=found,
            records=records,
            more=bool(records) and records[-1] is not everyone[-1],
            people=people,
            undecided={each.participant for each in records if batches.parts_of(each, number)},
            any_paid=any(batches.parts_of(each, number, ["paid"]) for each in records),
            settling=found.settles_at > time.time(),
            to_paste=to_paste,
            lines=bonus_lines(to_paste.values()),
        )


@blueprint.post(f"{_PATH}/decide")
@needs("owner")
def decide(name: str, number: int) -> ResponseReturnValue:
    verdict = request.form.get("verdict", "")
    if verdict not in _OUTCOMES:
        abort(400, "Say whether they were paid.")
    with showing_mistakes(), link() as linked:
        if linked and verdict == "unpaid":
            check_pending(linked)
        with database().write() as connection:
            found = _found(connection, number)
            restores.require_unlocked(connection, found.study_id)
            if verdict == "undo":
                changed = batches.undo(connection, found, ticked(), who())
            else:
                changed = batches.decide(connection, found, ticked(), verdict == "paid", who())
        flash(f"Now {_OUTCOMES[verdict]}: {changed} of the {len(ticked())} ticked.", "info")
    return to("batch", number=number)
