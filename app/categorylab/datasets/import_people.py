"""The sessions that an import adds."""

import secrets
from collections.abc import Hashable, Iterator
from datetime import UTC, datetime
from typing import Any, NamedTuple

import pandas as pd

from categorylab.datasets.cells import CellNames
from categorylab.datasets.contents import Contents
from categorylab.datasets.export_people import iso
from categorylab.datasets.shared_columns import IMPORTED_AS, SESSION
from categorylab.datasets.table_file import Table, widened
from categorylab.datasets.table_people import YES_NO
from categorylab.datasets.table_values import (
    choices,
    has_values,
    identifiers,
    notes,
    numbers,
    respelled,
)
from categorylab.errors import InputError
from categorylab.tasks.interface import Task
from categorylab.validation import Json

MAX_PARTICIPANTS = 100_000
_ROWS_AT_ONCE = 10_000
_TEXTS = ("completion_code", "simulated_model", "software_version", "texts_version", "flags")
_TIMES = ("started_at", "finished_at")


class Person(NamedTuple):
    session: Json
    # For `imported_sessions`.
    origin: Json


def records(rows: pd.DataFrame) -> Iterator[dict[Any, Any]]:
    """As Python's own values, with None for what is missing."""
    names = list(rows.columns)
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        part = rows.iloc[start : start + _ROWS_AT_ONCE]
        values = part.astype(object).to_numpy(copy=True)
        values[part.isna().to_numpy(bool)] = None
        yield from (dict(zip(names, row, strict=True)) for row in values.tolist())


def listed_details(listing: Table) -> tuple[pd.DataFrame, Table]:
    """What participants.csv holds beyond what an analysis reads."""
    table = widened(listing, [column.name for column in (*SESSION, IMPORTED_AS)])
    details = pd.DataFrame({"participant": identifiers(table, "participant")})
    for name in filter(table.__contains__, (*_TEXTS, IMPORTED_AS.name)):
        details[name] = notes(table, name)
    for name in filter(table.__contains__, _TIMES):
        fix = "Write it as 2027-01-31T14:05:00Z, or leave it empty."
        details[name] = respelled(table, name, _seconds, fix, optional=True)
    if has_values(table, "interruptions"):
        details["interruptions"] = numbers(
            table,
            "interruptions",
            lambda count: count.is_integer() and 0 <= count < 1e9,
            "Give a whole number, or leave it empty.",
            optional=True,
        ).astype("Int64")
    if has_values(table, "over_quota"):
        over = choices(table, "over_quota", YES_NO, "Use 1 or 0.", optional=True)
        details["over_quota"] = over.astype("Int64")
    return details, table


def _seconds(text: str) -> float:
    time = datetime.fromisoformat(text.upper())
    if not 1971 <= time.year <= 2999:
        raise ValueError
    return time.replace(tzinfo=time.tzinfo or UTC).timestamp()


def sessions_for(
    task: Task, contents: Contents, details: pd.DataFrame | None, now: float
) -> dict[Hashable, Person]:
    """By their id in the file."""
    people, reading = contents.dataset.participants, contents.reading
    if len(people) > MAX_PARTICIPANTS:
        raise InputError(
            f"{contents.dataset.source} has {len(people):,} participants; the limit is "
            f"{MAX_PARTICIPANTS:,}. Check that the column participant names people."
        )
    if details is not None:
        people = people.merge(details, on="participant")
    rows = people["participant"].map(reading.rows["participant"].value_counts()).fillna(0)
    people = people.assign(trials=(rows * reading.trials_per_row).astype(int))
    cells = CellNames(task)
    keep_ids = _are_a_count(people["participant"])
    found = {}
    for place, told in enumerate(records(people), 1):
        session = _session(told, task, now) | {"cell": cells.name(told)}
        session["participant"] = told["participant"] if keep_ids else place
        label = told.get(IMPORTED_AS.name) or (None if keep_ids else str(told["participant"]))
        facts = {c.name: told[c.name] for c in (*task.factors, *SESSION) if c.name in told}
        facts |= {name: iso(told.get(name)) for name in _TIMES}
        # Exclusions can change, so only the session has them.
        facts |= dict.fromkeys(["excluded_by", "exclusion_reason"])
        if "trial" not in reading.rows:
            facts["trials"] = None
        found[told["participant"]] = Person(session, {"label": label, "facts": facts})
    return found


def erased_counts(task: Task, contents: Contents) -> list[tuple[str, str, int, int]]:
    """Rows of kind, cell, withdrew and erased."""
    cells, rows = CellNames(task), contents.dataset.erased
    return [
        (_stored_kind(told), cells.name(told), told["withdrew"], told["erased"])
        for told in ([] if rows is None else records(rows))
    ]


def _stored_kind(told: Json) -> str:
    return "imported" if told["kind"] == "live" else str(told["kind"])


def _are_a_count(ids: "pd.Series[Any]") -> bool:
    """Larger numbers may be students' or a platform's, which a public export must not show."""
    if not pd.api.types.is_integer_dtype(ids):
        return False
    return bool(ids.min() >= 1 and ids.max() <= max(999, 2 * len(ids)))


def _session(told: Json, task: Task, now: float) -> Json:
    complete = told["trials"] >= task.trial_count()
    status = told.get("status") or ("finished" if complete else "dropped")
    started = told.get("started_at")
    return {
        "kind": _stored_kind(told),
        "token": secrets.token_urlsafe(24),
        "nonce": secrets.token_urlsafe(16),
        # An active session whose place has lapsed is what shows as dropped.
        "status": "active" if status == "dropped" else status,
        "place_until": 0,
        "simulated_model": told.get("simulated_model"),
        "software_version": told.get("software_version") or "",
        "texts_version": told.get("texts_version") or "",
        "started_at": started or now,
        "last_seen_at": told.get("finished_at") or started or now,
        "finished_at": started and told.get("finished_at"),
        "task_done": complete,
        "over_quota": bool(told.get("over_quota")),
        "step": 0,
        "tally": {},
        "trials": told["trials"],
        "excluded_by": told["excluded_by"],
        "exclusion_reason": told["exclusion_reason"],
    }
