"""A copy of what `ledger` works out, so that pages need no joins. Paying never relies on it.

Whatever changes a due, a payout or a submission calls `refresh`.
"""

from collections.abc import Sequence

import sqlalchemy as sa

from categorylab.store import disagreements, ledger
from categorylab.store.database import Connection, Row
from categorylab.store.tables.payments import dues, standings, submissions

_AT_ONCE = 5000
_WORKED_OUT = sa.select(
    dues.c.id.label("due_id"),
    *dues.c["study_id", "participant", "reward", "bonus"],
    ledger.REWARD_STATE.label("reward_state"),
    ledger.BONUS_STATE.label("bonus_state"),
    *(sa.case((test, 1), else_=0).label(f"in_{name}") for name, test in ledger.QUEUES.items()),
    disagreements.KIND.label("disagreement"),
).select_from(ledger.JOINED)


def refresh(connection: Connection, due_ids: Sequence[int]) -> None:
    for start in range(0, len(due_ids), _AT_ONCE):
        some = due_ids[start : start + _AT_ONCE]
        connection.execute(standings.delete().where(standings.c.due_id.in_(some)))
        rows = _WORKED_OUT.where(dues.c.id.in_(some), dues.c.completed)
        connection.execute(standings.insert().from_select(rows.selected_columns.keys(), rows))


def refresh_people(connection: Connection, study_id: int, hashes: Sequence[str]) -> None:
    finished = sa.exists().where(ledger.SAME_PERSON, dues.c.completed)
    for start in range(0, len(hashes), _AT_ONCE):
        some = hashes[start : start + _AT_ONCE]
        theirs = submissions.update().filter_by(study_id=study_id)
        connection.execute(
            theirs.where(submissions.c.person_hash.in_(some)).values(finished=finished)
        )
        ours = sa.select(dues.c.id).filter_by(study_id=study_id).where(dues.c.person_hash.in_(some))
        refresh(connection, connection.scalars(ours).all())


def totals(connection: Connection, study_id: int) -> Sequence[Row]:
    """`people`, `reward` and `bonus` for each pair of states."""
    keys = standings.c["reward_state", "bonus_state"]
    sums = [sa.func.sum(standings.c[part]).label(part) for part in ledger.PARTS]
    query = sa.select(*keys, sa.func.count().label("people"), *sums).group_by(*keys)
    return connection.execute(query.where(standings.c.study_id == study_id)).all()


def _in_queue(study_id: int, name: str) -> sa.ColumnElement[bool]:
    return (standings.c.study_id == study_id) & (standings.c[f"in_{name}"] == 1)


def waiting(connection: Connection, study_id: int) -> dict[str, int]:
    """How many people are in each queue that has any."""
    count = sa.select(sa.func.count())
    counts = {
        name: connection.scalar(count.where(_in_queue(study_id, name))) for name in ledger.QUEUES
    }
    return {name: people for name, people in counts.items() if people}


def queue(connection: Connection, study_id: int, name: str, after: int, most: int) -> Sequence[Row]:
    """As `ledger.chosen`, for the first so many after a participant's number."""
    numbers = (
        sa.select(standings.c.participant)
        .where(_in_queue(study_id, name), standings.c.participant > after)
        .order_by(standings.c.participant)
        .limit(most)
    )
    return ledger.chosen(connection, study_id, name, connection.scalars(numbers).all())
