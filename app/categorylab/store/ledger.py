"""Each payment record, joined to what has been paid and to what Prolific says."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

import sqlalchemy as sa

from categorylab.store.database import Connection, Row
from categorylab.store.tables.payments import GONE, PROLIFIC, SUBMITTED, dues, payouts, submissions
from categorylab.store.tables.recruitment import identities
from categorylab.store.tables.sessions import sessions

PARTS = ("reward", "bonus")
_reward, _bonus = (payouts.alias(f"{part}_payout") for part in PARTS)
_status = submissions.c.status
_on_prolific = sa.func.coalesce(dues.c.platform, "") == PROLIFIC

SAME_PERSON = (submissions.c.study_id == dues.c.study_id) & (
    submissions.c.person_hash == dues.c.person_hash
)
JOINED = (
    dues.outerjoin(submissions, SAME_PERSON)
    .outerjoin(_reward, (_reward.c.due_id == dues.c.id) & (_reward.c.part == "reward"))
    .outerjoin(_bonus, (_bonus.c.due_id == dues.c.id) & (_bonus.c.part == "bonus"))
)
# Prolific pays the reward on approval, and only its own word shows anyone as approved.
REWARD_STATE = sa.func.coalesce(
    _reward.c.state, sa.case((_status == "APPROVED", "approved")), "owed"
)
BONUS_STATE = sa.func.coalesce(_bonus.c.state, "owed")
# What only a payout can settle. A returned submission cannot be approved.
_reward_left = sa.case(
    (_reward.c.state.is_(None) & (~_on_prolific | (_status == "RETURNED")), dues.c.reward), else_=0
)
_bonus_left = sa.case((_bonus.c.state.is_(None), dues.c.bonus), else_=0)
_anything_left = _reward_left + _bonus_left > 0

QUEUES: dict[str, sa.ColumnElement[bool]] = {
    "approve": dues.c.completed
    & _status.in_(["AWAITING REVIEW", "TIMED-OUT"])
    & _reward.c.state.is_(None),
    "bonus": _status.in_([*SUBMITTED, *GONE]) & _anything_left,
    "direct": ~_on_prolific & _anything_left,
}
_paid_by_bonus = sa.case((_reward.c.state == "paid", dues.c.reward), else_=0) + sa.case(
    (_bonus.c.state == "paid", dues.c.bonus), else_=0
)
REWARD_HAS_PAYOUT = _reward.c.state.is_not(None)
# Bonuses on Prolific that no record here accounts for.
UNEXPLAINED = submissions.c.bonuses - submissions.c.other_bonuses - _paid_by_bonus
# Empty once the id has been erased.
PERSON = (
    sa.select(identities.c.person)
    .join(sessions)
    .where(sessions.c.study_id == dues.c.study_id, sessions.c.kind == "live")
    .where(sessions.c.participant == dues.c.participant)
    .correlate(dues)
    .scalar_subquery()
)
_ROWS = (
    sa.select(
        dues,
        PERSON.label("person"),
        *submissions.c["status", "bonuses", "other_bonuses"],
        UNEXPLAINED.label("unexplained"),
        REWARD_STATE.label("reward_state"),
        BONUS_STATE.label("bonus_state"),
        _reward_left.label("reward_left"),
        _bonus_left.label("bonus_left"),
        _reward.c.batch_id.label("reward_batch"),
        _bonus.c.batch_id.label("bonus_batch"),
    )
    .select_from(JOINED)
    .order_by(dues.c.participant)
)


def _rows(study_id: int, *conditions: sa.ColumnElement[bool]) -> sa.Select[Any]:
    return _ROWS.where(dues.c.study_id == study_id, *conditions)


def everyone(connection: Connection, study_id: int) -> Iterable[Row]:
    return connection.execute(_rows(study_id))


def numbered(connection: Connection, study_id: int, participant: int) -> Row | None:
    return connection.execute(_rows(study_id, dues.c.participant == participant)).first()


def with_hashes(connection: Connection, study_id: int, hashes: Collection[str]) -> Sequence[Row]:
    return connection.execute(_rows(study_id, dues.c.person_hash.in_(hashes))).all()


def in_batch(connection: Connection, study_id: int, batch_id: int) -> Sequence[Row]:
    own = dues.c.id.in_(sa.select(payouts.c.due_id).filter_by(batch_id=batch_id))
    return connection.execute(_rows(study_id, own)).all()


def chosen(
    connection: Connection, study_id: int, name: str, participants: Collection[int]
) -> Sequence[Row]:
    """Those of `participants` who are in a queue."""
    query = _rows(study_id, QUEUES[name], dues.c.participant.in_(participants))
    return connection.execute(query).all()


def outstanding(connection: Connection, study_id: int, participant: int | None = None) -> int:
    """How many people are not known to have had all that they earned."""
    reward = (dues.c.reward > 0) & REWARD_STATE.not_in(["paid", "approved"])
    bonus = (dues.c.bonus > 0) & (BONUS_STATE != "paid")
    query = sa.select(sa.func.count()).select_from(JOINED)
    if participant is not None:
        query = query.where(dues.c.participant == participant)
    return connection.scalar(query.where(dues.c.study_id == study_id, reward | bonus)) or 0
