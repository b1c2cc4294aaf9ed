"""Everything that defines a study: the content of a study file."""

import hashlib
from collections.abc import Sequence
from difflib import get_close_matches
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, ValidationInfo, model_validator

from categorylab.studies import leaving_texts, platform_texts, questions, texts
from categorylab.studies.exclusion_rules import ExclusionRules
from categorylab.studies.languages import direction_of
from categorylab.studies.pay import TEXTS as PAY_TEXTS
from categorylab.studies.pay import Pay
from categorylab.studies.questions import Check, Question, named_apart
from categorylab.tasks.registry import AnyTask
from categorylab.validation import StrictModel, hints

LONGEST_TEXT = 50_000
# What a session's `texts_version` stands for.
WORDED = {"title", "language", "direction", "texts", "demographics", "comprehension", "closing"}
SHARED_TEXTS = {
    "Joining": texts.JOINING,
    "Headings, forms and the end": texts.PAGES,
    "Stopping and withdrawing": leaving_texts.TEXTS,
    "Recruitment platforms": platform_texts.TEXTS,
    "Pay": PAY_TEXTS,
    "Notices": texts.NOTICES,
}
# The context for validating what categorylab itself wrote. That has every text of the installation
# that wrote it, so an unknown one is no slip, but belongs to a recruiter that this one lacks.
SAVED = "saved"
_MINUTES_OUTSIDE_THE_TASK = 2
_ALL_TEXTS = "`categorylab study file NAME --out FILE.toml` writes them all"
# A standard option that is the same in Dutch and Swedish.
_ALSO_NOT_ENGLISH = {"Man"}
_Questions = Annotated[list[Question], Field(max_length=40), AfterValidator(named_apart)]
_Checks = Annotated[list[Check], Field(max_length=20), AfterValidator(named_apart)]
_ASKED = hints(section="Questions", row="question")


class Assignment(StrictModel):
    method: Literal["balanced", "random"] = Field(
        "balanced",
        title="A newcomer goes to",
        json_schema_extra=hints(
            choices={"balanced": "The emptiest cell", "random": "Any cell with room, at random"}
        ),
    )
    quota: int = Field(
        50,
        ge=1,
        le=100_000,
        title="Participants per cell",
        description="A cell is one combination of the conditions that differ between participants.",
        json_schema_extra=hints(editable=True),
    )
    idle_minutes: float = Field(
        30,
        gt=0,
        le=10_080,
        title="Keep an idle place for",
        description="After so long without contact, it goes to someone else.",
        json_schema_extra=hints(editable=True, unit="minutes"),
    )


class Definition(StrictModel):
    format: Literal[1] = 1
    title: str = Field(
        "Learning categories",
        min_length=1,
        max_length=200,
        description="The heading that participants see.",
        json_schema_extra=hints(editable=True),
    )
    language: str = Field(
        "en",
        pattern=r"^[a-zA-Z]{2,3}(-[a-zA-Z0-9]{1,8}){0,4}$",
        description="Its code, such as en, de, ar or pt-BR. You supply the translation below.",
        json_schema_extra=hints(editable=True, allowed="a language code such as en, he or pt-BR"),
    )
    direction: Literal["auto", "ltr", "rtl"] = Field(
        "auto",
        title="Writing direction",
        json_schema_extra=hints(
            editable=True,
            choices={
                "auto": "That of the language",
                "ltr": "Left to right",
                "rtl": "Right to left",
            },
        ),
    )
    task: AnyTask = Field(title="Task and conditions")
    assignment: Assignment = Field(Assignment(), title="Quotas")
    demographics: _Questions = Field(
        questions.DEMOGRAPHICS, title="Questions before the task", json_schema_extra=_ASKED
    )
    # None stands for the task's own questions.
    comprehension: _Checks | None = Field(
        None,
        title="Comprehension checks",
        description="Asked with the instructions in view. The answers are shuffled each time.",
        json_schema_extra=hints(section="Questions", row="check"),
    )
    comprehension_attempts: int = Field(
        3,
        ge=2,
        le=10,
        title="Tries at the comprehension checks",
        json_schema_extra=hints(section="Questions"),
    )
    closing: _Questions = Field(
        questions.CLOSING, title="Questions after the task", json_schema_extra=_ASKED
    )
    pay: Pay = Field(Pay(), title="Pay")
    exclusions: ExclusionRules = Field(ExclusionRules(), title="Exclusion rules")
    texts: dict[str, Annotated[str, Field(max_length=LONGEST_TEXT)]] = Field(
        {}, json_schema_extra=hints(editable=True)
    )

    @model_validator(mode="after")
    def _parts_fit_together(self, info: ValidationInfo) -> Self:
        self.pay.require_fit(self.task)
        known = self.default_texts()
        unknown = sorted(self.texts.keys() - known)
        if info.context == SAVED:
            for name in unknown:
                del self.texts[name]
        elif unknown:
            close = get_close_matches(unknown[0], known, n=1)
            hint = f"Did you mean {close[0]}?" if close else _ALL_TEXTS
            raise ValueError(f"texts.{unknown[0]}: there is no such text. {hint}")
        return self

    def default_texts(self) -> dict[str, str]:
        shared = {name: text for group in SHARED_TEXTS.values() for name, text in group.items()}
        return shared | self.task.default_texts()

    def replacing(self, **fields: object) -> Self:
        """Unlike `model_copy`, this checks the result, and carries over nothing that is cached."""
        kept = {name: getattr(self, name) for name in type(self).model_fields}
        return self.model_validate(kept | fields)

    def spelled_out(self) -> Self:
        """With every default written in, so that a later release cannot change the study."""
        return self.replacing(comprehension=self.checks, texts=self.default_texts() | self.texts)

    @property
    def checks(self) -> list[Check]:
        if self.comprehension is None:
            return self.task.default_comprehension()
        return self.comprehension

    @property
    def minutes(self) -> int:
        return round(self.task.minutes() + _MINUTES_OUTSIDE_THE_TASK)

    @property
    def writing_direction(self) -> str:
        return direction_of(self.language) if self.direction == "auto" else self.direction

    def questions(self, section: str) -> list[Question]:
        return {"demographics": self.demographics, "closing": self.closing}[section]

    def asked(self) -> dict[str, Sequence[Question | Check]]:
        """By section."""
        return {
            "demographics": self.demographics,
            "comprehension": self.checks,
            "closing": self.closing,
        }

    def text_values(self) -> dict[str, object]:
        """What the `{placeholders}` that any text can hold stand for."""
        mark = self.texts.get("decimal_mark", ".")
        marks = str.maketrans({} if mark == "." else {".": mark, ",": "\N{NO-BREAK SPACE}"})
        own = self.task.text_values()
        fractional = {name: f"{value:g}" for name, value in own.items() if isinstance(value, float)}
        numbers = fractional | self.pay.text_values()
        return (
            own
            | {name: str(number).translate(marks) for name, number in numbers.items()}
            | {"minutes": self.minutes, "attempts": self.comprehension_attempts}
        )

    @cached_property
    def wording(self) -> dict[str, str]:
        """Every text, with its placeholders filled."""
        values, chosen = self.text_values(), self.default_texts() | self.texts
        return {name: texts.fill(text, values) for name, text in chosen.items()}

    def untranslated(self) -> list[str]:
        """The fields that are still in standard English, if the study is not."""
        if self.language.lower().split("-")[0] == "en":
            return []
        standard: list[Question | Check] = [
            *questions.DEMOGRAPHICS,
            *questions.CLOSING,
            *self.task.default_comprehension(),
        ]
        english = {phrase for each in standard for phrase in each.phrases()} - _ALSO_NOT_ENGLISH
        return [
            f"{section}.{number}.prompt"
            for section, asked in self.asked().items()
            for number, question in enumerate(asked, 1)
            if english.intersection(question.phrases())
        ] + [
            f"texts.{name}"
            for name, text in self.default_texts().items()
            if self.texts.get(name, text) == text
            and any(map(str.isalpha, texts.PLACEHOLDER.sub("", text)))
        ]

    @cached_property
    def texts_version(self) -> str:
        # Studies from before there was a `language` keep the hash that their sessions recorded.
        plain = (self.language, self.direction) == ("en", "auto")
        hashed = WORDED - {"language", "direction"} if plain else WORDED
        return hashlib.sha256(self.model_dump_json(include=hashed).encode()).hexdigest()[:12]
