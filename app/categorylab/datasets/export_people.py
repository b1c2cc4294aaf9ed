"""What an export says of each participant."""

import time
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime

from categorylab.datasets.shared_columns import IMPORTED_AS
from categorylab.store import responses, sessions
from categorylab.store.database import Connection, Row
from categorylab.studies.catalog import Study
from categorylab.validation import Json


def iso(seconds: float | None) -> str | None:
    return None if seconds is None else f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%dT%H:%M:%SZ}"


def people(connection: Connection, study: Study, kind: str) -> Iterator[Json]:
    """By column of participants.csv. What is not known of someone imported is left out."""
    stored = responses.stream(connection, "imported_sessions", study.id, kind, ["label", "facts"])
    imported = {number: facts | {IMPORTED_AS.name: label} for number, label, facts in stored}
    flags = defaultdict[int, list[str]](list)
    for number, name in responses.stream(connection, "flags", study.id, kind, ["name"]):
        flags[number].append(name)
    cells = study.definition.task.cells()
    for session in sessions.listing(connection, study.id, kind, time.time()):
        number = session.participant
        facts = imported.get(number) or cells.get(session.cell, {}) | _recorded(session)
        yield facts | {
            "participant": number,
            "kind": kind,
            "complete": int(session.task_done),
            "excluded": int(session.excluded_by is not None),
            "excluded_by": session.excluded_by,
            "exclusion_reason": session.exclusion_reason,
            "flags": " ".join(sorted(flags[number])) or facts.get("flags"),
        }


def _recorded(session: Row) -> Json:
    return {
        "status": session.state,
        "trials": session.trials,
        "completion_code": session.completion_code,
        "started_at": iso(session.started_at),
        "finished_at": iso(session.finished_at),
        "interruptions": session.interruptions,
        "over_quota": int(session.over_quota),
        "simulated_model": session.simulated_model,
        "software_version": session.software_version,
        "texts_version": session.texts_version,
    }
