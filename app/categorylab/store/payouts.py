"""Attempts to pay, and the parts of payment records that each has taken."""

from collections.abc import Collection, Sequence

import sqlalchemy as sa

from categorylab.store import standings
from categorylab.store.database import Connection, Row
from categorylab.store.tables.payments import dues, payment_batches, payouts
from categorylab.validation import Json

PENDING = ("unknown", "sent", "listed")
_pending = payouts.c.state.in_(PENDING)


def find_batch(connection: Connection, study_id: int, **match: object) -> Row | None:
    query = sa.select(payment_batches).filter_by(study_id=study_id, **match)
    return connection.execute(query).first()


def add_batch(connection: Connection, study_id: int, **values: object) -> int:
    query = payment_batches.insert().returning(payment_batches.c.id)
    batch_id: int = connection.execute(
        query, {"study_id": study_id, "people": 0, "amount": 0, **values}
    ).scalar_one()
    return batch_id


def add(connection: Connection, batch_id: int, state: str, parts: Sequence[Json]) -> None:
    """Fails, by the table's key, if any part is in another batch."""
    if not parts:
        return
    connection.execute(payouts.insert().values(batch_id=batch_id, state=state), parts)
    due_ids = list({part["due_id"] for part in parts})
    standings.refresh(connection, due_ids)
    add_to_totals(connection, batch_id, len(due_ids), sum(part["amount"] for part in parts))


def add_to_totals(connection: Connection, batch_id: int, people: int, amount: int) -> None:
    connection.execute(
        payment_batches.update()
        .filter_by(id=batch_id)
        .values(people=payment_batches.c.people + people, amount=payment_batches.c.amount + amount)
    )


def _change(connection: Connection, statement: sa.Update | sa.Delete) -> None:
    standings.refresh(connection, connection.scalars(statement.returning(payouts.c.due_id)).all())


def move(connection: Connection, state: str, **match: object) -> None:
    """What is paid stays paid."""
    _change(connection, payouts.update().filter_by(**match).where(_pending).values(state=state))


def release(connection: Connection, **match: object) -> None:
    """Make parts owed again."""
    _change(connection, payouts.delete().filter_by(**match).where(_pending))


def reopen(connection: Connection, batch_id: int, due_id: int) -> None:
    own = payouts.update().filter_by(batch_id=batch_id, due_id=due_id, state="paid")
    _change(connection, own.values(state="unknown"))


def doubt_pending(connection: Connection, study_id: int, settles_at: float) -> None:
    own = payouts.c.batch_id.in_(sa.select(payment_batches.c.id).filter_by(study_id=study_id))
    _change(connection, payouts.update().where(own, _pending).values(state="unknown"))
    every = payment_batches.update().filter_by(study_id=study_id)
    connection.execute(every.values(settles_at=settles_at))


def pending_people(connection: Connection, since: float, **match: object) -> Sequence[Row]:
    """The `study_id` and `person_hash` of each part that is pending in a batch made since."""
    return connection.execute(
        sa.select(*dues.c["study_id", "person_hash"])
        .filter_by(**match)
        .join_from(payouts, dues)
        .join(payment_batches, payment_batches.c.id == payouts.c.batch_id)
        .where(_pending, payment_batches.c.at >= since)
    ).all()


def count_in(connection: Connection, study_id: int, states: Collection[str]) -> int:
    query = (
        sa.select(sa.func.count(payouts.c.due_id.distinct()))
        .join_from(payouts, payment_batches)
        .where(payment_batches.c.study_id == study_id, payouts.c.state.in_(states))
    )
    return connection.scalar(query) or 0


def batches(connection: Connection, study_id: int, most: int) -> Sequence[Row]:
    """With a `pending` state if they have one, and the amount `paid`. Those pending come first."""
    own = payouts.c.batch_id == payment_batches.c.id
    pending = sa.select(sa.func.max(payouts.c.state)).where(own, _pending).scalar_subquery()
    paid = sa.select(sa.func.sum(payouts.c.amount)).where(own, payouts.c.state == "paid")
    waiting = payment_batches.c.id.in_(sa.select(payouts.c.batch_id).where(_pending))
    return connection.execute(
        sa.select(payment_batches, pending.label("pending"), paid.scalar_subquery().label("paid"))
        .where(payment_batches.c.study_id == study_id)
        .order_by(waiting.desc(), payment_batches.c.id.desc())
        .limit(most)
    ).all()
