"""Everything that defines a study: the content of a study file."""

import hashlib
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from categorylab.studies import leaving_texts, platform_texts, questions, texts
from categorylab.studies.exclusion_rules import ExclusionRules
from categorylab.studies.pay import TEXTS as PAY_TEXTS
from categorylab.studies.pay import Pay
from categorylab.studies.questions import Check, Question
from categorylab.tasks.registry import AnyTask
from categorylab.validation import StrictModel, distinct

_MINUTES_OUTSIDE_THE_TASK = 2


class Assignment(StrictModel):
    method: Literal["balanced", "random"] = "balanced"
    quota: int = Field(50, ge=1, le=100_000)
    idle_minutes: float = Field(30, gt=0, le=10_080)


class Definition(StrictModel):
    format: Literal[1] = 1
    title: str = Field("Learning categories", min_length=1, max_length=200)
    comprehension_attempts: int = Field(3, ge=2, le=10)
    task: AnyTask
    assignment: Assignment = Assignment()
    pay: Pay = Pay()
    exclusions: ExclusionRules = ExclusionRules()
    demographics: list[Question] = Field(questions.DEMOGRAPHICS, max_length=40)
    # None stands for the task's own questions.
    comprehension: list[Check] | None = Field(None, max_length=20)
    closing: list[Question] = Field(questions.CLOSING, max_length=40)
    texts: dict[str, Annotated[str, Field(max_length=50_000)]] = Field({})

    @model_validator(mode="after")
    def _names_are_usable(self) -> Self:
        for section in (self.demographics, self.checks, self.closing):
            distinct([question.name for question in section], "question names in a section")
        known = self._default_texts()
        if unknown := sorted(self.texts.keys() - known):
            raise ValueError(
                f"texts.{unknown[0]}: there is no such text. Choose from {', '.join(sorted(known))}"
            )
        return self

    def _default_texts(self) -> dict[str, str]:
        shared = texts.DEFAULTS | platform_texts.TEXTS | leaving_texts.TEXTS | PAY_TEXTS
        return shared | self.task.default_texts()

    def spelled_out(self) -> Self:
        """With every default written in, so that a later release cannot change the study."""
        return self.model_copy(
            update={"comprehension": self.checks, "texts": self._default_texts() | self.texts}
        )

    @property
    def checks(self) -> list[Check]:
        if self.comprehension is None:
            return self.task.default_comprehension()
        return self.comprehension

    @property
    def minutes(self) -> int:
        return round(self.task.minutes() + _MINUTES_OUTSIDE_THE_TASK)

    def questions(self, section: str) -> list[Question]:
        return {"demographics": self.demographics, "closing": self.closing}[section]

    @cached_property
    def wording(self) -> dict[str, str]:
        """Every text, with its placeholders filled."""
        values = (
            self.task.text_values()
            | self.pay.text_values()
            | {
                "minutes": self.minutes,
                "attempts": self.comprehension_attempts,
            }
        )
        chosen = self._default_texts() | self.texts
        return {name: texts.fill(text, values) for name, text in chosen.items()}

    @cached_property
    def texts_version(self) -> str:
        worded = {"title", "texts", "demographics", "comprehension", "closing"}
        return hashlib.sha256(self.model_dump_json(include=worded).encode()).hexdigest()[:12]
