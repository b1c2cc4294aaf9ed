"""Reads bonuses back from Prolific. That can confirm a payment, but never rule one out."""

import secrets
import time
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor

from categorylab.payments import batches, syncing
from categorylab.payments.listing import Listing
from categorylab.payments.syncing import Link
from categorylab.store import activity, ledger, payouts, submissions
from categorylab.store.database import Connection, Row

_REQUESTS_AT_ONCE = 4
_WHO = "Prolific"


def check_pending(link: Link, since: float = 0) -> None:
    """Sync, then look for every payment since then whose outcome is not known."""
    listing = syncing.sync(link)
    with link.database.read() as connection:
        waiting = payouts.pending_people(connection, since, study_id=link.study.id)
    read_back(link, listing, {each.person_hash for each in waiting})


def read_back(link: Link, listing: Listing, person_hashes: Collection[str]) -> None:
    def paid_to(person_hash: str) -> list[int]:
        each = [link.api.submission(submission.id) for submission in listing[person_hash]]
        return [amount for submission in each for amount in submission.bonus_payments]

    people = [person_hash for person_hash in person_hashes if person_hash in listing]
    with ThreadPoolExecutor(_REQUESTS_AT_ONCE) as pool:
        found = zip(people, pool.map(paid_to, people), strict=True)
        paid = {person_hash: amounts for person_hash, amounts in found if amounts}
    if paid:
        with link.database.write() as connection:
            _account_for(connection, link.study.id, paid)


def _account_for(connection: Connection, study_id: int, paid: dict[str, list[int]]) -> None:
    for record in ledger.with_hashes(connection, study_id, paid):
        if (total := sum(paid[record.person_hash])) > (record.bonuses or 0):
            values = {"person_hash": record.person_hash, "bonuses": total}
            submissions.save(connection, study_id, [values])
    _hold_those_paid_elsewhere(connection, study_id, paid)
    confirmed = []
    for record in ledger.with_hashes(connection, study_id, paid):
        if parts := _parts_shown(record, paid[record.person_hash]):
            confirmed.append(record)
        for part in parts:
            payouts.move(connection, "paid", due_id=record.id, part=part)
    if confirmed:
        what = f"Confirmed the payment to {batches.named(confirmed)}"
        activity.record(connection, _WHO, study_id, what)


def _hold_those_paid_elsewhere(
    connection: Connection, study_id: int, hashes: Collection[str]
) -> None:
    """A bonus of which we have no record may be the very one that we think is owed."""
    lines = [
        batches.Line.left_of(record)
        for record in ledger.with_hashes(connection, study_id, hashes)
        if record.reward_left + record.bonus_left
        and (record.unexplained or 0) > sum(batches.parts_of(record).values())
    ]
    if lines:
        nonce = secrets.token_hex(16)
        batch_id = batches.begin(connection, study_id, "found", _WHO, nonce, time.time())
        batches.take(connection, batch_id, "unknown", lines)


def _parts_shown(record: Row, amounts: list[int]) -> list[str]:
    """Those whose exact amount Prolific shows, and no earlier payment accounts for."""
    pending = batches.parts_of(record)
    for parts in (list(pending), *([part] for part in reversed(pending))):
        amount = sum(pending[part] for part in parts)
        if amount in amounts and amount <= (record.unexplained or 0):
            return parts
    return []
