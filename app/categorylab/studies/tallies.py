"""Head counts of a study's participants."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterable

from categorylab.datasets.kinds import KINDS
from categorylab.errors import InputError
from categorylab.store import counts
from categorylab.store.database import Connection, Row
from categorylab.studies.catalog import Study

# Everyone who has started is in exactly one.
STATES = ("finished", "active", "dropped", "screened_out", "stopped")


class Tallies:
    def __init__(self, connection: Connection, study: Study) -> None:
        # These count by state.
        self.by_kind: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.by_cell: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        # These are by kind, and count by cell. Someone who is excluded keeps their state.
        self.excluded: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.places: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for group in counts.finished(connection, study.id):
            self._add(group, "finished", holds_place=not group.excluded_by)
        for group in counts.unfinished(connection, study.id, KINDS, time.time()):
            self._add(group, group.state, holds_place=group.holds_place)

    def _add(self, group: Row, state: str, *, holds_place: bool) -> None:
        kind, cell, excluded_by, *_, people = group
        self.by_kind[kind][state] += people
        self.by_cell[kind, cell][state] += people
        if excluded_by:
            self.excluded[kind][cell] += people
        if holds_place:
            self.places[kind][cell] += people

    def kinds_present(self) -> list[str]:
        return [kind for kind, states in self.by_kind.items() if states.total()]


def started_by_cell(connection: Connection, study: Study) -> defaultdict[str, Counter[str]]:
    """By kind. Quicker than `Tallies`, which has to see who has dropped."""
    found: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for _, kind, cell, people in counts.started(connection, study.id):
        found[kind][cell] += people
    return found


def cells_to_list(study: Study, met: Iterable[str]) -> list[str]:
    """The design's, and then any others that an imported file had."""
    return list(dict.fromkeys([*study.definition.task.cells(), *sorted(met)]))


def require_participants(connection: Connection, study: Study, kind: str) -> None:
    kinds = Tallies(connection, study).kinds_present()
    if kind not in kinds:
        hint = f" It has others: add --kind {' or --kind '.join(kinds)}." if kinds else ""
        raise InputError(f"'{study.name}' has no {kind} participants.{hint}")
