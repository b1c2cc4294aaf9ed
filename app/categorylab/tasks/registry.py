"""Every task that a study file can name."""

from functools import reduce
from operator import or_
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Annotated, get_args

from pydantic import BeforeValidator, Field

from categorylab.tasks.interface import Task

# A line for each: its module in this package, and its class. They are offered in this order.
_REGISTERED = [
    "classification.task:ClassificationTask",
    "sorting.task:SortingTask",
]

# By the `type` that a study file gives.
TASKS: dict[str, type[Task]] = {}
for _name in _REGISTERED:
    _task = resolve_name(f"categorylab.tasks.{_name}")
    _types = get_args(_task.model_fields["type"].annotation)
    if len(_types) != 1 or _types[0] in TASKS:
        raise TypeError(f'{_name} needs a field `type: Literal["a-name-of-its-own"]`.')
    if _task.__abstractmethods__:
        raise TypeError(f"{_name} needs {', '.join(sorted(_task.__abstractmethods__))}.")
    TASKS[_types[0]] = _task


def _as_its_type(fields: object) -> object:
    """Left to the union, a mistake's path would include the type, which is no table of the file."""
    for name, task in TASKS.items():
        if isinstance(fields, dict) and fields.get("type") == name:
            return task.model_validate(fields)
    return fields


if TYPE_CHECKING:
    AnyTask = Task
else:
    AnyTask = Annotated[
        reduce(or_, TASKS.values()), Field(discriminator="type"), BeforeValidator(_as_its_type)
    ]
