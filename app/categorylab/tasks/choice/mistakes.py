"""Finds the mistakes in a task's module before a participant can meet them."""

from __future__ import annotations

import re
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic.fields import FieldInfo

from categorylab.datasets.table_header import squashed
from categorylab.tasks.choice.columns import TAKEN
from categorylab.tasks.choice.parts import Variable

if TYPE_CHECKING:
    from categorylab.tasks.choice.design import ChoiceDesign


def in_declarations(task: type[ChoiceDesign], shared: Mapping[str, FieldInfo]) -> Iterator[str]:
    variables = [*task.features, *task.extras]
    if not all(isinstance(each, Variable) for each in variables):
        yield "features and extras are tuples of Variable. A lone one needs a comma after it."
        return
    for name, _, values in variables:
        if not isinstance(values, tuple) and values not in (float, int, str):
            yield f"the values of {name!r} must be a tuple, or float, int or str."

    taken = set(map(squashed, TAKEN))
    for name in [each.name for each in task.factors] + [each.name for each in variables]:
        if squashed(name) in taken or not re.fullmatch("[a-z][a-z0-9_]*", name):
            yield f"{name!r} is taken, or is not a lower-case name."
        taken.add(squashed(name))

    for name, field in shared.items():
        if field.metadata and not task.model_fields[name].metadata:
            yield f"write `{name}: {name.title().replace('_', '')} = …` to keep its limits."


@contextmanager
def explained() -> Iterator[None]:
    """Around a module's own code, so that its crash is a message and not a broken page."""
    try:
        yield
    except ValueError:
        raise
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        where = f"{Path(place.filename).name}, line {place.lineno}"
        raise ValueError(f"the task's code failed with {error!r} ({where})") from error
