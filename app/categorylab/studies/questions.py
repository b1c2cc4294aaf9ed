"""Questions that a study asks outside its task."""

import re
from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from categorylab.validation import Slug, StrictModel, distinct, hints

LONGEST_ANSWER = 5000
Line = Annotated[str, Field(min_length=1, max_length=500)]
_Name = Annotated[Slug, Field(title="Name in the data")]
# Options are not wording that can be fixed later, since answers are stored as their options' words.
_Prompt = Annotated[
    Line, Field(title="Question", json_schema_extra=hints(editable=True, wide=True))
]
_TYPES = {
    "choice": "A choice of options",
    "number": "A whole number",
    "text": "A line of text",
    "paragraph": "A paragraph",
}
_FOR_NUMBERS = hints(shown_if=("type", "number"))


class Question(StrictModel):
    name: _Name
    prompt: _Prompt
    type: Literal["choice", "number", "text", "paragraph"] = Field(
        title="Answer", json_schema_extra=hints(choices=_TYPES)
    )
    options: list[Line] = Field(
        [],
        max_length=300,
        description="One on each line.",
        json_schema_extra=hints(shown_if=("type", "choice")),
    )
    required: bool = Field(False, title="An answer is required")
    minimum: int = Field(0, title="Lowest answer", json_schema_extra=_FOR_NUMBERS)
    maximum: int = Field(1_000_000, title="Highest answer", json_schema_extra=_FOR_NUMBERS)

    @model_validator(mode="after")
    def _can_be_answered(self) -> Self:
        if (self.type == "choice") != bool(self.options):
            raise ValueError("a choice needs options, and no other type takes them")
        if self.minimum > self.maximum:
            raise ValueError("minimum is above maximum")
        distinct(self.options, "options")
        return self

    def phrases(self) -> list[str]:
        return [self.prompt, *self.options]

    def fault_in(self, answer: str) -> str | None:
        if not answer:
            return "an answer is required" if self.required else None
        if len(answer) > LONGEST_ANSWER:
            return f"at most {LONGEST_ANSWER} characters are allowed"
        if self.type == "choice" and answer not in self.options:
            return "that is not one of the options"
        if self.type == "number" and not (
            re.fullmatch(r"-?[0-9]{1,15}", answer) and self.minimum <= int(answer) <= self.maximum
        ):
            return f"a whole number from {self.minimum} to {self.maximum} is needed"
        return None


class Check(StrictModel):
    """A comprehension question."""

    name: _Name
    prompt: _Prompt
    right: Line = Field(title="Right answer")
    wrong: list[Line] = Field(
        min_length=1, max_length=10, title="Wrong answers", description="One on each line."
    )

    @model_validator(mode="after")
    def _one_right_answer(self) -> Self:
        distinct([self.right, *self.wrong], "right and wrong answers")
        return self

    def phrases(self) -> list[str]:
        return [self.prompt, self.right, *self.wrong]


def named_apart(rows: Sequence[Question | Check]) -> Sequence[Question | Check]:
    distinct([row.name for row in rows], "question names in a section")
    return rows


DEMOGRAPHICS = [
    Question(name="age", prompt="How old are you?", type="number", maximum=120),
    Question(
        name="gender",
        prompt="What is your gender?",
        type="choice",
        options=["Woman", "Man", "Another gender", "Prefer not to say"],
    ),
    Question(name="country", prompt="Which country do you live in?", type="text"),
]
CLOSING = [
    Question(
        name="comment",
        prompt="Is there anything you would like to tell us, such as how you decided?",
        type="paragraph",
    )
]
