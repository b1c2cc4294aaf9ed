"""Head counts of a study's participants."""

import time
from collections import Counter, defaultdict

from categorylab.errors import InputError
from categorylab.store import sessions
from categorylab.store.database import Connection
from categorylab.studies.catalog import Study


class Tallies:
    def __init__(self, connection: Connection, study: Study) -> None:
        # Each counter is by state: finished, active, dropped or screened_out.
        self.by_kind: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.by_cell: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        for kind, cell, state, people in sessions.count_by_state(connection, study.id, time.time()):
            self.by_kind[kind][state] += people
            self.by_cell[kind, cell][state] += people

    def kinds_present(self) -> list[str]:
        return [kind for kind, states in self.by_kind.items() if states.total()]


def require_participants(connection: Connection, study: Study, kind: str) -> None:
    kinds = Tallies(connection, study).kinds_present()
    if kind not in kinds:
        hint = f" It has others: add --kind {' or --kind '.join(kinds)}." if kinds else ""
        raise InputError(f"'{study.name}' has no {kind} participants.{hint}")
