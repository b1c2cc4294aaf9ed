"""Works out exactly what a payment would be, for a researcher to confirm. Nothing here spends."""

from collections.abc import Collection, Sequence
from math import ceil
from typing import NamedTuple

from categorylab.errors import InputError
from categorylab.payments import confirmations, costs, restores, syncing
from categorylab.payments.batches import Line
from categorylab.payments.read_back import read_back
from categorylab.payments.syncing import Link
from categorylab.recruiters.prolific_api import MOST_AT_ONCE
from categorylab.store import ledger, pay_states
from categorylab.store.database import Connection, Database, Row
from categorylab.studies.catalog import Study
from categorylab.validation import Json

# The queue that each method pays from.
QUEUE = {"approval": "approve", "bonus": "bonus", "list": "bonus", "direct": "direct"}


class Review(NamedTuple):
    method: str
    records: Sequence[Row]
    lines: list[Line]
    # With Prolific's fees and tax, where it has quoted them.
    quoted_total: int | None
    # Chosen, but found to have been paid or to be in doubt.
    left_out: list[int]
    sealed: str

    @property
    def amount(self) -> int:
        return sum(line.amount for line in self.lines)


def lines_of(
    connection: Connection, study: Study, method: str, records: Sequence[Row]
) -> list[Line]:
    if method != "approval":
        return [Line.left_of(record) for record in records]
    # An approval pays the reward that Prolific has, whatever ours is.
    described = pay_states.of_study(connection, study.id).described
    return [
        Line(record.id, record.participant, described["reward"] if described else record.reward, 0)
        for record in records
    ]


def review(
    database: Database, study: Study, link: Link | None, queue: str, participants: Collection[int]
) -> Review:
    if not 0 < len(participants) <= MOST_AT_ONCE:
        raise InputError(f"Tick from 1 to {MOST_AT_ONCE} participants.")
    method = {"approve": "approval", "bonus": "bonus" if link else "list"}.get(queue, "direct")
    link = None if method == "direct" else link
    with database.read() as connection:
        restores.require_unlocked(connection, study.id)
        records = ledger.chosen(connection, study.id, queue, participants)
    listing = syncing.sync(link) if link else {}
    if link and method == "bonus":
        read_back(link, listing, {record.person_hash for record in records})
    with database.read() as connection:
        records = ledger.chosen(connection, study.id, queue, [each.participant for each in records])
        records = [record for record in records if not link or record.person_hash in listing]
        lines = lines_of(connection, study, method, records)
        described = pay_states.of_study(connection, study.id).described
    if not lines:
        raise InputError("None of those participants is waiting for that payment any more.")

    order: Json = {"method": method, "lines": lines}
    quoted_total = None
    if link:
        costs.require_same_currency(study, described["currency_code"])
        theirs = [listing[record.person_hash][0] for record in records]
        order["prolific_id"] = link.prolific_id
        if method == "approval":
            order["submissions"] = {submission.id: submission.status for submission in theirs}
        else:
            amounts = [(each.id, line.amount) for each, line in zip(theirs, lines, strict=True)]
            order["quote"], quoted_total = _quote(link, amounts)
    with database.read() as connection:
        sealed = confirmations.seal(connection, study.id, "pay", order)
    left_out = sorted(set(participants) - {line.participant for line in lines})
    return Review(method, records, lines, quoted_total, left_out, sealed)


def _quote(link: Link, amounts: list[tuple[str, int]]) -> tuple[str, int]:
    quote, ours = link.api.quote(link.prolific_id, amounts), sum(each for _, each in amounts)
    if quote.amount != ours:
        shown = link.study.definition.pay.shown
        raise InputError(
            f"Prolific would pay {shown(quote.amount)} where {shown(ours)} is owed, "
            "so nothing has been paid."
        )
    return quote.id, ceil(quote.total_amount)
