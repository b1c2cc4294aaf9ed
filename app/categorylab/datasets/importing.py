"""Makes a study of imported data.

It is filled in short transactions, so that no live trial waits long, and stays hidden until the
last of them. What a killed import leaves is removed by `leftovers`.
"""

import secrets
from collections import Counter
from collections.abc import Callable, Hashable
from itertools import islice
from typing import NamedTuple

from categorylab.datasets import leftovers
from categorylab.datasets.import_people import records
from categorylab.datasets.import_plan import ImportPlan
from categorylab.errors import InputError
from categorylab.reports.options import Progress
from categorylab.store import erasures, imports, responses, studies
from categorylab.store.database import Connection, Database
from categorylab.studies import catalog
from categorylab.studies.catalog import Study
from categorylab.studies.definition import Definition

_SESSIONS_PER_WRITE = 100
_ROWS_PER_WRITE = 500


class Imported(NamedTuple):
    # That of most of its participants.
    kind: str
    summary: str
    remarks: list[str]


def store_import(
    database: Database,
    name: str,
    definition: Definition,
    plan: ImportPlan,
    progress: Progress,
    adopt: Callable[[Connection, Study, str], None],
) -> Imported:
    """`adopt` gives the study its owner and logs what happened, in the last transaction."""
    leftovers.remove(database)
    with database.write() as connection:
        catalog.check_name(connection, name)
        study = catalog.create(connection, f"importing-{secrets.token_hex(16)}", definition)
        studies.update(connection, study.id, status=studies.IMPORTING)
    kinds = Counter(person.session["kind"] for person in plan.people.values()).most_common()
    counts = " and ".join(f"{count:,} {kind}" for kind, count in kinds)
    summary = f"{counts} participant{'s' * (len(plan.people) > 1)}"
    try:
        _fill(database, study, plan, progress)
        with database.write() as connection:
            _carry_on(connection, study)
            catalog.check_name(connection, name)
            for counts_of_cell in plan.erased:
                erasures.add_to_cell(connection, study.id, *counts_of_cell)
            studies.update(connection, study.id, name=name, status="closed")
            adopt(connection, catalog.named(connection, name), f"Created the study with {summary}")
    except BaseException:
        leftovers.discard(database, study.name)
        raise
    return Imported(kinds[0][0], summary, plan.remarks)


def _fill(database: Database, study: Study, plan: ImportPlan, progress: Progress) -> None:
    ids: list[int] = []
    people = list(plan.people.values())
    for start in range(0, len(people), _SESSIONS_PER_WRITE):
        with database.write() as connection:
            _carry_on(connection, study)
            ids += imports.add_sessions(
                connection, study.id, people[start : start + _SESSIONS_PER_WRITE]
            )
    session_ids: dict[Hashable, int] = dict(zip(plan.people, ids, strict=True))

    done, total = 0, sum(map(len, plan.rows.values()))
    for table, frame in plan.rows.items():
        owners = frame["participant"].map(session_ids)
        frame = frame.drop(columns="participant").assign(session_id=owners)
        remaining = records(frame)
        # Prepared outside the transaction, which also lets waiting writers take their turn.
        while rows := list(islice(remaining, _ROWS_PER_WRITE)):
            with database.write() as connection:
                _carry_on(connection, study)
                responses.add(connection, table, *rows)
            done += len(rows)
            progress(done / total, "Storing the data")


def _carry_on(connection: Connection, study: Study) -> None:
    if not imports.renew(connection, study.name):
        raise InputError("The import stood still for too long and was undone. Run it again.")
