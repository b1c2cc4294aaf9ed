"""What a choice task is declared with."""

import math
import operator
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Annotated, Any, NamedTuple, TypeVar

from pydantic import AfterValidator, Field

from categorylab.tasks.blocks import ButtonName, Key, told_apart
from categorylab.validation import Json, StrictModel, hints

_Method = TypeVar("_Method", bound=Callable[..., Sequence[float]])


class Choice(StrictModel):
    name: ButtonName
    key: Key


Choices = Annotated[
    list[Choice],
    AfterValidator(told_apart),
    Field(
        min_length=2,
        max_length=8,
        title="Names and keys",
        description="The buttons run from left to right, in every language.",
        json_schema_extra=hints(heading="Categories", row="category"),
    ),
]


class Variable(NamedTuple):
    """Something that each trial has a value of, and so a column of trials.csv."""

    name: str
    description: str
    # All that it can be, or else `float`, `int` or `str`.
    values: tuple[str | float, ...] | type

    def checked(self, value: Any) -> Any:
        """As it is stored."""
        with suppress(ValueError, TypeError):
            if isinstance(self.values, tuple):
                return self.values[self.values.index(value)]
            if self.values is int:
                return operator.index(value)
            if self.values is float and math.isfinite(value):
                return float(value)
            if self.values is str and isinstance(value, str):
                return value
        raise ValueError(f"a trial's {self.name} is {value!r}, but is declared as {self.values}")


class Trial(NamedTuple):
    # A value for each of the task's `features` and `extras`, by name.
    stimulus: Json
    # The right one of the choices, from 0.
    label: int
    feedback: bool = True


class Seen(NamedTuple):
    """An earlier trial, as a model knows it."""

    features: Json
    # None if there was no feedback.
    label: int | None


def between(levels: list[Any], description: str) -> Any:
    """A field that lists the levels of a between-participants factor, and names its column."""
    marked: Json = {"between": True}
    return Field(
        levels, min_length=1, max_length=12, description=description, json_schema_extra=marked
    )


def model(method: _Method) -> _Method:
    """Marks `method(self, seen, features)`, which gives a weight for each choice, as a model.

    It draws no random numbers. Its docstring describes it to researchers.
    """
    method.is_model = True  # type: ignore[attr-defined]
    return method
