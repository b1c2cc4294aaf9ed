"""Makes a confirmed payment. It is on disk before it is sent, and is never sent again."""

import time
from typing import NamedTuple

from categorylab.errors import InputError
from categorylab.payments import batches, confirmations, syncing
from categorylab.payments.batches import Line
from categorylab.payments.reviewing import QUEUE, lines_of
from categorylab.payments.syncing import Link
from categorylab.recruiters.prolific_http import ProlificError
from categorylab.store import activity, ledger, payouts
from categorylab.store.database import Connection, Database
from categorylab.studies.catalog import Study
from categorylab.validation import Json

# Approving twice pays once, and only Prolific's own status counts, so it takes no payouts.
_FIRST_STATE = {"bonus": "unknown", "list": "listed", "direct": "paid"}


class Outcome(NamedTuple):
    batch_id: int
    # A method, or "repeat" for a confirmation that had been used.
    what: str


def pay(database: Database, study: Study, link: Link | None, sealed: str, who: str) -> Outcome:
    with database.write() as connection:
        order = confirmations.unseal(connection, study.id, "pay", sealed)
        if earlier := payouts.find_batch(connection, study.id, nonce=order["nonce"]):
            return Outcome(earlier.id, "repeat")
        method = order["method"]
        through_api = method in ("approval", "bonus")
        if through_api and (link is None or link.prolific_id != order.get("prolific_id")):
            raise InputError("The connection to Prolific has changed, so nothing was paid.")
        batch_id = _record(connection, study, order, who)
    if link and method == "bonus":
        _send_bonuses(link, batch_id, order["quote"], who)
    elif link and method == "approval":
        _approve(link, order["submissions"])
    return Outcome(batch_id, method)


def _record(connection: Connection, study: Study, order: Json, who: str) -> int:
    method, lines = order["method"], [Line(*line) for line in order["lines"]]
    records = ledger.chosen(connection, study.id, QUEUE[method], [x.participant for x in lines])
    if lines_of(connection, study, method, records) != lines:
        raise InputError(
            "What these participants are owed has changed, perhaps because someone else has just "
            "paid them. Nothing was paid. Look at the list again."
        )
    settles_at = time.time() + batches.SETTLING_SECONDS if method == "bonus" else 0
    unnamed = [each.participant for each in records if method == "list" and each.person is None]
    batch_id = batches.begin(connection, study.id, method, who, order["nonce"], settles_at, unnamed)
    amount = sum(line.amount for line in lines)
    if method in _FIRST_STATE:
        batches.take(connection, batch_id, _FIRST_STATE[method], lines)
    else:
        payouts.add_to_totals(connection, batch_id, len(lines), amount)
    what = f"{batches.METHODS[method]}, {study.definition.pay.shown(amount)}"
    activity.record(
        connection, who, study.id, f"Payment {batch_id}: {what}, for {batches.named(lines)}"
    )
    return batch_id


def _send_bonuses(link: Link, batch_id: int, quote_id: str, who: str) -> None:
    try:
        link.api.pay(quote_id)
    except ProlificError as error:
        if not error.had_no_effect:
            raise InputError(
                f"{error} It is not known whether payment {batch_id} went through, "
                "so it will not be sent again."
            ) from None
        with link.database.write() as connection:
            payouts.release(connection, batch_id=batch_id)
            activity.record(connection, who, link.study.id, f"Payment {batch_id} was not made")
        raise InputError(f"{error} Nobody was paid.") from None
    with link.database.write() as connection:
        payouts.move(connection, "sent", batch_id=batch_id)


def _approve(link: Link, statuses: dict[str, str]) -> None:
    syncing.sync_soon(link)
    try:
        if awaiting := [each for each in statuses if statuses[each] == "AWAITING REVIEW"]:
            link.api.approve_all(awaiting)
        for timed_out in sorted(statuses.keys() - awaiting):
            link.api.approve(timed_out)
    except ProlificError as error:
        raise InputError(
            f"{error} Whoever is not approved stays on the list, and approving again is safe."
        ) from None
