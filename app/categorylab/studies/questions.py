"""Questions that a study asks outside its task."""

import re
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from categorylab.validation import Slug, StrictModel, distinct

LONGEST_ANSWER = 5000
Line = Annotated[str, Field(min_length=1, max_length=500)]


class Question(StrictModel):
    name: Slug
    prompt: Line
    type: Literal["choice", "number", "text", "paragraph"]
    options: list[Line] = Field([], max_length=300)
    required: bool = False
    minimum: int = 0
    maximum: int = 1_000_000

    @model_validator(mode="after")
    def _can_be_answered(self) -> Self:
        if (self.type == "choice") != bool(self.options):
            raise ValueError("a choice needs options, and no other type takes them")
        if self.minimum > self.maximum:
            raise ValueError("minimum is above maximum")
        distinct(self.options, "options")
        return self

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

    name: Slug
    prompt: Line
    right: Line
    wrong: list[Line] = Field(min_length=1, max_length=10)

    @model_validator(mode="after")
    def _one_right_answer(self) -> Self:
        distinct([self.right, *self.wrong], "right and wrong answers")
        return self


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
