"""Shared ground for study files and request payloads."""

from collections.abc import Hashable, Sequence
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

Json = dict[str, Any]


def hints(**given: Any) -> Json:
    """A field's `json_schema_extra`. `studies.controls.Control` says what each hint does."""
    return {"hints": given}


Slug = Annotated[
    str,
    Field(
        pattern=r"^[a-z0-9][a-z0-9_-]*$",
        max_length=60,
        json_schema_extra=hints(
            allowed="up to 60 lower-case letters, digits, hyphens and underscores, "
            "starting with a letter or digit"
        ),
    ),
]
# Wide enough for a laptop that sleeps through a trial: refusing that would lose the response.
Milliseconds = Annotated[float, Field(ge=0, le=1e11)]
Pixels = Annotated[int, Field(ge=0, le=100_000)]
Input = Literal["keyboard", "mouse", "touch", "pen", "assistive", "simulated"]
_Item = TypeVar("_Item", bound=Hashable)


class StrictModel(BaseModel):
    """Refuses unknown fields and converts nothing, so a typo cannot pass as a default."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, strict=True, allow_inf_nan=False, defer_build=True
    )


def distinct(items: Sequence[_Item], what: str = "values") -> Sequence[_Item]:
    if len(set(items)) < len(items):
        raise ValueError(f"{what} must all differ")
    return items


def dotted(path: Sequence[str | int]) -> str:
    """As people count: from 1."""
    return ".".join(str(part + 1 if isinstance(part, int) else part) for part in path)


def describe(error: ValidationError) -> str:
    """Name each wrong field and say what it allows."""
    problems = []
    for problem in error.errors()[:10]:
        path = dotted(problem["loc"])
        message = problem["msg"].removeprefix("Value error, ")
        if problem["type"] == "extra_forbidden":
            message = "there is no such field"
        problems.append(f"{path}: {message}" if path else message)
    return "; ".join(problems)


class Empty(StrictModel):
    """The response to a step that is only read."""
