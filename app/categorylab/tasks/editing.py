"""What designing a study asks of a task. Each has it in a module, `tasks/TYPE/editing.py`."""

from __future__ import annotations

from importlib import import_module
from random import Random
from typing import TYPE_CHECKING, Any, Protocol, cast

from categorylab.reports.options import Progress
from categorylab.studies.questions import Check
from categorylab.tasks.interface import Task
from categorylab.validation import Json

if TYPE_CHECKING:
    from categorylab.tasks.registry import AnyTask


class Editing(Protocol):
    # The names of the task's short texts that have a group of their own in the form.
    TEXT_GROUPS: dict[str, list[str]]
    # What the preview can show, by name. `static/dashboard/design-specimen-TYPE.js` draws each.
    SCREENS: dict[str, str]
    # The fields on which the models' predictions depend.
    PREDICTED_FROM: set[str]

    def worded_differently(self, task: Any) -> list[Task]:
        """Designs that between them have every standard text and check that the task can have."""

    def contradiction(self, task: Any, instructions: str, checks: list[Check], /) -> str | None:
        """A warning, if reworded texts seem to keep a standard claim that is no longer true."""

    def conditions(self, task: Any) -> list[str]:
        """A label for each that looks different."""

    def specimen(self, task: Any, condition: int, screen: str, random: Random) -> Json: ...

    def predicted_figure(self, task: Any, progress: Progress) -> bytes:
        """SVG. Not for web workers."""


def editing_of(task: AnyTask) -> Editing:
    return cast("Editing", import_module(f"categorylab.tasks.{task.type}.editing"))
