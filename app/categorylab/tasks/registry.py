"""Every task that a study file can name."""

from typing import Annotated, get_args

from pydantic import BeforeValidator, Field

from categorylab.tasks.classification.task import ClassificationTask
from categorylab.tasks.sorting.task import SortingTask

_Tasks = ClassificationTask | SortingTask


def _as_its_type(fields: object) -> object:
    """Left to the union, a mistake's path would include the type, which is no table of the file."""
    for task in get_args(_Tasks):
        (name,) = get_args(task.model_fields["type"].annotation)
        if isinstance(fields, dict) and fields.get("type") == name:
            return task.model_validate(fields)
    return fields


AnyTask = Annotated[_Tasks, Field(discriminator="type"), BeforeValidator(_as_its_type)]
