"""A recruiter's settings as a form, made from its fields."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, get_args, get_origin

from pydantic import ValidationError

from categorylab.recruiters.interface import Recruiter
from categorylab.validation import Json


class Control(NamedTuple):
    name: str
    label: str
    help: str | None
    # A tick box's is a bool.
    value: object
    choices: tuple[str, ...]
    mistake: str | None


def controls(chosen: type[Recruiter], values: Json, mistakes: Mapping[str, str]) -> list[Control]:
    return [
        Control(
            name,
            field.title or name,
            field.description,
            values.get(
                name, "" if field.is_required() else field.get_default(call_default_factory=True)
            ),
            get_args(field.annotation) if get_origin(field.annotation) is Literal else (),
            mistakes.get(name),
        )
        for name, field in chosen.model_fields.items()
    ]


def typed(chosen: type[Recruiter], form: Mapping[str, str]) -> Json:
    return {
        name: name in form if field.annotation is bool else form.get(name, "")
        for name, field in chosen.model_fields.items()
    }


def mistakes_in(error: ValidationError) -> dict[str, str]:
    """By field. One that concerns several fields is under ""."""
    found = {}
    for problem in error.errors():
        message = problem["msg"].removeprefix("Value error, ")
        found["".join(map(str, problem["loc"]))] = f"{message[0].upper()}{message[1:]}."
    return found
