"""A study's payments in sum, and in full as a table for the accounts."""

from collections import Counter

from categorylab.datasets.csv_text import csv_chunks
from categorylab.datasets.spreadsheet import as_text
from categorylab.store import ledger, standings
from categorylab.store.database import Connection, Row
from categorylab.studies.amounts import major_units

# What each state of a reward or a bonus is called.
STATES = {
    "owed": "Owed",
    "unknown": "Not known if paid",
    "listed": "On a list to paste",
    "sent": "Sent, not yet confirmed",
    "approved": "Approved on Prolific",
    "paid": "Paid",
}


class Summary:
    def __init__(self, connection: Connection, study_id: int) -> None:
        self.finishers = 0
        # By part and state.
        self.amounts: Counter[tuple[str, str]] = Counter()
        self.waiting = standings.waiting(connection, study_id)
        for group in standings.totals(connection, study_id):
            self.finishers += group.people
            for part in ledger.PARTS:
                self.amounts[part, getattr(group, f"{part}_state")] += getattr(group, part)


def to_csv(connection: Connection, study_id: int) -> bytes:
    about = ["participant", "platform", "platform_id", "prolific_status", "currency"]
    header = [*about, "pay", "pay_state", "bonus", "bonus_state"]
    rows = map(_csv_row, ledger.everyone(connection, study_id))
    return b"".join(csv_chunks(header, rows, marked=True))


def _csv_row(record: Row) -> list[object]:
    person = as_text(record.person or "")
    row = [record.participant, record.platform, person, record.status, record.currency]
    for part in ledger.PARTS:
        amount, state = getattr(record, part), getattr(record, f"{part}_state")
        row += [major_units(amount), state if amount else ""]
    return row
