"""Names for the steps of a study's sessions, which are the same in every cell."""

from functools import lru_cache
from random import Random

from categorylab.participation.steps import draw_plan
from categorylab.studies.catalog import stored_definition
from categorylab.studies.definition import Definition
from categorylab.tasks.interface import StepName
from categorylab.validation import Json


def outline(definition: Definition) -> tuple[StepName, ...]:
    return _outline(definition.model_dump_json())


@lru_cache(maxsize=32)
def _outline(stored: str) -> tuple[StepName, ...]:
    definition = stored_definition(stored)
    plan = draw_plan(definition, next(iter(definition.task.cells())), Random(0))
    return tuple(name_of(definition, plan["steps"], index) for index in range(len(plan["steps"])))


def name_of(definition: Definition, steps: list[Json], index: int) -> StepName:
    match steps[index]:
        case {"type": "questions", "section": section}:
            stage = {"demographics": "Demographics", "closing": "Closing questions"}[section]
            return StepName(stage, stage)
        case {"type": "instructions"}:
            return StepName("Instructions", "Instructions")
        case {"type": "comprehension", "attempt": attempt}:
            return StepName("Comprehension check", f"Comprehension check, attempt {attempt}")
        case {"type": "screened_out"}:
            return StepName("Comprehension check", "The page for those who are screened out")
        case {"type": "finished"}:
            return StepName("The end", "Debrief and completion code")
    return definition.task.step_name(steps[index], steps[index - 1])
