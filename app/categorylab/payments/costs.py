"""What a study will cost, and what it pays an hour."""

from typing import NamedTuple

from categorylab.errors import InputError
from categorylab.recruiters import setups
from categorylab.store import pay_states
from categorylab.store.database import Connection
from categorylab.store.tables.payments import PROLIFIC
from categorylab.studies.amounts import with_fee
from categorylab.studies.catalog import Study
from categorylab.studies.duration import typical_duration

# Prolific's minimum, which it judges on the median duration and without bonuses.
LEAST_HOURLY = {"GBP": 600, "USD": 800}
# What the bonus job leaves: the mean bonus by cell, then by player.
FORECAST_FILE = "bonuses.json"


class Cost(NamedTuple):
    people: int
    reward: int
    # Of each person's bonus.
    cap: int
    fee_percent: float

    def total(self, bonus: int = 0) -> int:
        return with_fee(self.people * (self.reward + bonus), self.fee_percent)


class Rate(NamedTuple):
    minutes: float
    # None while the minutes are only the design's estimate.
    finishers: int | None
    hourly: int
    least: int | None

    @property
    def too_low(self) -> bool:
        return self.least is not None and self.hourly < self.least


def on_prolific(connection: Connection, study: Study) -> bool:
    return setups.of_study(connection, study.id).recruiter.name == PROLIFIC


def require_same_currency(study: Study, theirs: str | None) -> None:
    """`theirs` is Prolific's, where it has said."""
    ours = study.definition.pay.currency
    if theirs not in (None, ours):
        raise InputError(f"Prolific pays in {theirs}, but the pay on the Design tab is in {ours}.")


def cost(connection: Connection, study: Study) -> Cost:
    """Of filling every place once."""
    pay = study.definition.pay
    fee = pay.fee_percent
    if fee is None:
        fee = setups.of_study(connection, study.id).recruiter.fee_percent
    return Cost(study.places, pay.amount, pay.bonus_cap if pay.bonus_amount else 0, fee)


def rate(connection: Connection, study: Study) -> Rate:
    pay, described = study.definition.pay, pay_states.of_study(connection, study.id).described
    published = described and described["status"] != "UNPUBLISHED"
    seconds, people = typical_duration(connection, study, "live") or (
        study.definition.minutes * 60,
        None,
    )
    typical = max(1, seconds)
    hourly = int((described["reward"] if published else pay.amount) * 3600 // typical)
    return Rate(typical / 60, people, hourly, LEAST_HOURLY.get(pay.currency))


def low_rate_warning(connection: Connection, study: Study) -> str | None:
    pay = study.definition.pay
    if not pay.is_set or not (found := rate(connection, study)).too_low:
        return None
    assert found.least is not None
    basis = "the median" if found.finishers else "an estimated"
    return (
        f"At {basis} {found.minutes:.1f} minutes, the pay comes to {pay.shown(found.hourly)} an "
        f"hour before bonuses. Prolific’s minimum is {pay.shown(found.least)}."
    )
