"""Fills a study with made-up live participants in seconds, for benchmarks.

A few stand-ins take the study through the server's own code, and the database copies their rows.
So the copies have whatever a real session leaves behind, and all are marked as simulated.
"""

import secrets
import time
from functools import partial
from itertools import cycle, islice
from random import Random

import sqlalchemy as sa

from categorylab.participation import progress, rehearsal
from categorylab.participation.playing import play
from categorylab.store.database import Connection, Database
from categorylab.store.sessions import belonging_to
from categorylab.store.tables import metadata
from categorylab.store.tables.sessions import sessions
from categorylab.studies.catalog import Study
from categorylab.validation import Json

_FINISHERS_PER_CELL = 3
_DAY = 86_400


def add_participants(
    database: Database, study: Study, count: int, *, dropped: float = 0.1, seed: int = 1
) -> None:
    """Adds `count`, spread over the cells. The share `dropped` of them left on the way."""
    random, cells = Random(seed), list(study.definition.task.cells())
    leavers = round(count * dropped)
    with database.write() as connection:
        finished = [
            _original(connection, study, cell, random, leaves=False)
            for cell in (cells * _FINISHERS_PER_CELL)[: count - leavers]
        ]
        left = [_original(connection, study, cell, random, leaves=True) for cell in cells[:leavers]]
        chosen = [*islice(cycle(finished), count - leavers), *islice(cycle(left), leavers)]
        random.shuffle(chosen)
        _copy(connection, study, chosen, random)
        originals = [each["id"] for each in finished + left]
        connection.execute(sessions.delete().where(sessions.c.id.in_(originals)))


def _original(
    connection: Connection, study: Study, cell: str, random: Random, *, leaves: bool
) -> Json:
    token = rehearsal.join(connection, study, model="stand-in", cell=cell)
    session, definition = progress.find(connection, token)
    last = len(session.plan["steps"]) - 1
    play(
        partial(rehearsal.deliver, connection, token),
        definition,
        definition.task.stand_in(random.getrandbits(63)),
        until=random.randrange(session.plan["task_start"], last) if leaves else None,
    )
    return connection.execute(sa.select(sessions).filter_by(token=token)).one()._asdict()


def _copy(connection: Connection, study: Study, originals: list[Json], random: Random) -> None:
    highest = sa.select(sa.func.max(sessions.c.participant)).where(belonging_to(study.id, "live"))
    first = (connection.scalar(highest) or 0) + 1
    copies = []
    for index, original in enumerate(originals):
        start = time.time() - 2 * _DAY + _DAY * index / len(originals)
        end = start + 60 * study.definition.minutes * random.lognormvariate(0, 0.2)
        copies.append(
            {name: value for name, value in original.items() if name != "id"}
            | {
                "kind": "live",
                "participant": first + index,
                "token": secrets.token_urlsafe(24),
                "nonce": secrets.token_urlsafe(16),
                "completion_code": original["completion_code"] and f"C{first + index:09}",
                "started_at": start,
                "last_seen_at": end,
                "place_until": end,
                "finished_at": original["finished_at"] and end,
            }
        )
    connection.execute(sessions.insert(), copies)
    added = belonging_to(study.id, "live") & (sessions.c.participant >= first)
    ids = connection.scalars(sa.select(sessions.c.id).where(added).order_by(sessions.c.participant))
    pairs = [{"new": new, "old": old["id"]} for new, old in zip(ids, originals, strict=True)]
    for table in metadata.sorted_tables:
        if "session_id" in table.c:
            own = ("session_id", "id")
            kept = [column for column in table.c if column.name not in own]
            rows = sa.select(sa.bindparam("new", type_=sa.Integer), *kept).where(
                table.c.session_id == sa.bindparam("old")
            )
            connection.execute(table.insert().from_select(["session_id", *kept], rows), pairs)
