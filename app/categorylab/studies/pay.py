"""What participants are paid: the `[pay]` table of a study file."""

from typing import Literal, Self, get_args

from pydantic import Field, model_validator

from categorylab.studies.amounts import Currency, shown
from categorylab.tasks.interface import Task
from categorylab.validation import StrictModel, hints

_BONUS = "**You also earn a bonus** of {{bonus_amount}} for {}, up to {{bonus_cap}} in all."
# At most one of these is added to the instructions.
TEXTS = {
    "bonus_point": _BONUS.format("each point"),
    "bonus_points": _BONUS.format("every {bonus_every} points"),
    "bonus_right_answer": _BONUS.format("each right answer"),
    "bonus_right_answers": _BONUS.format("every {bonus_every} right answers"),
}
# The column of a task's trials that a bonus adds up.
COUNTED_COLUMN = {"points": "points", "right_answers": "correct"}
_MOST = 1_000_000
_MONEY = {
    "kind": "money",
    "allowed": f"a whole number of cents or pence, up to {_MOST:,}",
    "allowed_in_form": f"an amount such as 2.40, up to {_MOST // 100:,}",
}


class Pay(StrictModel):
    currency: Currency = Field(
        "USD",
        title="Currency",
        description="On Prolific, that of your workspace: USD or GBP.",
        json_schema_extra=hints(editable=True, choices={code: code for code in get_args(Currency)}),
    )
    amount: int = Field(
        0,
        ge=0,
        le=_MOST,
        title="Pay for finishing",
        description="Such as 2.40. Leave it at 0 for volunteers or course credit.",
        json_schema_extra=hints(editable=True, **_MONEY),
    )
    # A whole amount for every so many, which gives any fraction of a penny exactly.
    bonus_amount: int = Field(
        0,
        ge=0,
        le=_MOST,
        title="Bonus",
        description="Such as 0.01. Leave it at 0 for no bonus.",
        json_schema_extra=hints(heading="Bonus for doing well", **_MONEY),
    )
    bonus_every: int = Field(
        1,
        ge=1,
        le=_MOST,
        title="For every",
        description="0.01 for every 10 points is a tenth of a cent a point, rounded down.",
    )
    bonus_for: Literal["right_answers", "points"] = Field(
        "right_answers",
        title="Counting",
        description="Only the amoeba task has points.",
        json_schema_extra=hints(choices={"right_answers": "Right answers", "points": "Points"}),
    )
    bonus_cap: int = Field(
        0,
        ge=0,
        le=_MOST,
        title="Largest bonus",
        description="The most that one participant can earn on top of their pay.",
        json_schema_extra=hints(**_MONEY),
    )
    fee_percent: float | None = Field(
        None,
        ge=0,
        le=200,
        title="Platform’s fee (%)",
        description="Only for estimating cost. If empty, 33.3 on Prolific and none elsewhere.",
        json_schema_extra=hints(editable=True, heading="Cost"),
    )

    @model_validator(mode="after")
    def _a_bonus_has_a_cap(self) -> Self:
        if self.bonus_cap < self.bonus_amount:
            raise ValueError(
                "the largest bonus (bonus_cap) must be at least the bonus itself, "
                f"{self.shown(self.bonus_amount)}"
            )
        return self

    @property
    def is_set(self) -> bool:
        return bool(self.amount or self.bonus_amount)

    def shown(self, amount: int) -> str:
        return shown(amount, self.currency)

    def bonus(self, counted: int) -> int:
        """What so many points or right answers earn."""
        return min(counted // self.bonus_every * self.bonus_amount, self.bonus_cap)

    def summary(self) -> str:
        if not self.is_set:
            return "Nobody is paid."
        flat = f"Each finisher gets {self.shown(self.amount)}"
        if not self.bonus_amount:
            return f"{flat}."
        counted = self.bonus_for.replace("_", " ")
        every = f"{self.bonus_every:,} {counted}" if self.bonus_every > 1 else counted[:-1]
        bonus, cap = self.shown(self.bonus_amount), self.shown(self.bonus_cap)
        return f"{flat}, and a bonus of {bonus} for every {every}, up to {cap}."

    def require_fit(self, task: Task) -> None:
        recorded = {column.name for column in task.data_files()["trials.csv"].columns}
        if self.bonus_amount and COUNTED_COLUMN[self.bonus_for] not in recorded:
            raise ValueError(f"pay.bonus_for: this task has no {self.bonus_for}. Use right_answers")

    def broken_promise(self, before: Self) -> str | None:
        """Why this cannot replace `before` once participants have started, if it cannot."""
        if before.is_set and (self.currency != before.currency or self.amount < before.amount):
            promised = before.shown(before.amount)
            return f"Participants were promised {promised}, so the pay can now only be raised."
        return None

    def text_values(self) -> dict[str, object]:
        """What `{placeholders}` in texts stand for."""
        return {
            "pay": self.shown(self.amount),
            "bonus_amount": self.shown(self.bonus_amount),
            "bonus_every": self.bonus_every,
            "bonus_cap": self.shown(self.bonus_cap),
        }

    def statement(self, wording: dict[str, str]) -> str:
        """Markdown that is added to the instructions."""
        name = f"bonus_{self.bonus_for}".removesuffix("s" if self.bonus_every == 1 else "")
        return wording[name] if self.bonus_amount else ""
