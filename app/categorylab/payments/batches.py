"""Records attempts to pay, and what a researcher decides of those whose outcome is not known."""

import time
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple, Self

from categorylab.errors import InputError
from categorylab.store import activity, ledger, payouts, submissions
from categorylab.store.database import Connection, Row
from categorylab.store.ledger import PARTS

METHODS = {
    "approval": "Approvals through Prolific",
    "bonus": "Bonuses through Prolific",
    "list": "List to paste into Prolific",
    "direct": "Paid outside categorylab",
    "found": "Bonuses found on Prolific",
    "restore": "In doubt since a restore",
}
# Prolific says that it pays "within minutes".
SETTLING_SECONDS = 15 * 60


class Line(NamedTuple):
    """What one person is to get."""

    due_id: int
    participant: int
    reward: int
    bonus: int

    @classmethod
    def left_of(cls, record: Row) -> Self:
        return cls(record.id, record.participant, record.reward_left, record.bonus_left)

    @property
    def amount(self) -> int:
        return self.reward + self.bonus


def begin(
    connection: Connection,
    study_id: int,
    method: str,
    who: str,
    nonce: str,
    settles_at: float = 0,
    unnamed: Sequence[int] = (),
) -> int:
    values = {"method": method, "who": who, "nonce": nonce, "settles_at": settles_at}
    values["unnamed"] = list(unnamed)
    return payouts.add_batch(connection, study_id, at=time.time(), **values)


def take(connection: Connection, batch_id: int, state: str, lines: Iterable[Line]) -> None:
    """From now on no other batch can have them."""
    parts = [
        {"due_id": line.due_id, "part": part, "amount": getattr(line, part)}
        for line in lines
        for part in PARTS
        if getattr(line, part)
    ]
    payouts.add(connection, batch_id, state, parts)


def parts_of(
    record: Row, batch_id: int | None = None, states: Collection[str] = payouts.PENDING
) -> dict[str, int]:
    """The amount of each part that is in one of `states`: in one batch, or in any."""
    return {
        part: getattr(record, part)
        for part in PARTS
        if getattr(record, f"{part}_state") in states
        and batch_id in (None, getattr(record, f"{part}_batch"))
    }


def _among(
    connection: Connection, batch: Row, participants: Collection[int], states: Collection[str]
) -> list[Row]:
    records = ledger.in_batch(connection, batch.study_id, batch.id)
    return [r for r in records if r.participant in participants and parts_of(r, batch.id, states)]


def decide(
    connection: Connection, batch: Row, participants: Collection[int], paid: bool, who: str
) -> int:
    """Take a researcher's word. Returns how many of `participants` were still undecided."""
    if not paid and (wait := batch.settles_at - time.time()) > 0:
        raise InputError(
            "The money may still be on its way, so nobody can be marked as not paid yet. "
            f"Try again in {wait // 60 + 1:.0f} min."
        )
    chosen = _among(connection, batch, participants, payouts.PENDING)
    for record in chosen:
        if paid:
            payouts.move(connection, "paid", batch_id=batch.id, due_id=record.id)
            continue
        payouts.release(connection, batch_id=batch.id, due_id=record.id)
        if record.status and record.unexplained > 0:
            other = record.other_bonuses + record.unexplained
            values = {"person_hash": record.person_hash, "other_bonuses": other}
            submissions.save(connection, batch.study_id, [values])
    if chosen:
        verdict = "paid" if paid else "not paid"
        what = f"Marked payment {batch.id} as {verdict} for {named(chosen)}"
        activity.record(connection, who, batch.study_id, what)
    return len(chosen)


def undo(connection: Connection, batch: Row, participants: Collection[int], who: str) -> int:
    """Take back a mistaken "paid". It is then unknown, and is decided like any other."""
    chosen = _among(connection, batch, participants, ["paid"])
    for record in chosen:
        payouts.reopen(connection, batch.id, record.id)
    if chosen:
        what = f"Marked payment {batch.id} as not known for {named(chosen)}"
        activity.record(connection, who, batch.study_id, what)
    return len(chosen)


def named(people: Sequence[Row] | Sequence[Line]) -> str:
    numbers = ", ".join(str(each.participant) for each in people)
    return f"participant{'' if len(people) == 1 else 's'} {numbers}"
