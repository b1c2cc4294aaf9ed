"""Says what is wrong with a definition, field by field, and what each field allows."""

import re

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from categorylab.studies.controls import Control, controls_for
from categorylab.validation import Json

Path = tuple[str | int, ...]


def mistakes(error: ValidationError, fields: Json, *, in_form: bool = False) -> dict[Path, str]:
    task = fields.get("task")
    root = controls_for(str(task.get("type")) if isinstance(task, dict) else "")
    found = error.errors()[:200]
    return dict(_placed(each["loc"], _explained(each, root, in_form)) for each in found)


def _placed(path: Path, message: str) -> tuple[Path, str]:
    """A check of the whole definition starts its message with the field that it is about."""
    if not path and (named := re.fullmatch(r"(\w+(?:\.\w+)+): (.+)", message)):
        return tuple(named[1].split(".")), named[2]
    return path, message


def _explained(problem: ErrorDetails, root: Control, in_form: bool) -> str:
    if problem["type"] == "extra_forbidden":
        table = _at(root, problem["loc"][:-1])
        return f"there is no such field. Choose from {', '.join(table.fields if table else [])}"
    control = _at(root, problem["loc"])
    # A validator's own words, and pydantic's on the type of task, already say what is allowed.
    if control is None or problem["type"].startswith(("value_error", "union_tag")):
        return problem["msg"].removeprefix("Value error, ")
    allowed = (in_form and control.allowed_in_form) or control.allowed
    return f"{'it is missing: ' * (problem['type'] == 'missing')}use {allowed}"


def _at(control: Control | None, path: Path) -> Control | None:
    for key in path:
        control = control and control.child(key)
    return control
