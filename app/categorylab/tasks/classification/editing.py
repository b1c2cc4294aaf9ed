"""The task's part in the Design tab: see `tasks.editing`."""

from random import Random

from categorylab.reports.options import Progress
from categorylab.studies.questions import Check
from categorylab.tasks.classification import plan, wording
from categorylab.tasks.classification.design import Structure
from categorylab.tasks.classification.task import ClassificationTask
from categorylab.validation import Json

TEXT_GROUPS = {"For screen readers": ["amoeba"]}
SCREENS = {
    "trial": "A trial",
    "first": "Feedback: first category",
    "second": "Feedback: second category",
    "families": "Examples of both categories",
}
PREDICTED_FROM = {"structures", "dimensions", "blocks", "trials_per_block"}
_FAMILY = 4


def worded_differently(task: ClassificationTask) -> list[ClassificationTask]:
    return [
        task.model_copy(
            update={
                "structures": [Structure(name="any", predictiveness=[best])],
                "dimensions": dimensions,
            }
        )
        for best, dimensions in ((0.9, [4]), (1.0, [4, 16]))
    ]


def contradiction(task: ClassificationTask, instructions: str, checks: list[Check]) -> str | None:
    # The check keeps its name in translation, where the sentence cannot be recognised.
    denied = wording.NO_RULE in instructions or any(check.name == "rule" for check in checks)
    if not (denied and wording.has_reliable_leg(task)):
        return None
    return (
        "One leg now gives the right answer always, or nearly always. Make sure that neither "
        "the instructions nor the comprehension check “rule” says that no simple rule works."
    )


def conditions(task: ClassificationTask) -> list[str]:
    return [f"{name}, {legs} leg{'s' * (legs > 1)}" for name, legs in task.conditions()]


def specimen(task: ClassificationTask, condition: int, screen: str, random: Random) -> Json:
    structure, dimensions = list(task.conditions())[condition]
    factors = {"structure": structure, "dimensions": dimensions, "timer": task.timer != "off"}
    # Enough trials to hold a family of each category, however short the design.
    long_enough = task.model_copy(update={"blocks": 1, "trials_per_block": 100})
    setup, steps = plan.draw_plan(long_enough, factors, random)
    families = [[step for step in steps if step.get("label") == label] for label in (0, 1)]
    if screen == "families":
        return {
            "families": [
                [plan.legs_by_position(setup, step["features"]) for step in family[:_FAMILY]]
                for family in families
            ]
        }
    step = families[screen == "second"][0] | {"trial": 1}
    if screen == "trial":
        return {"trial": task.show(step, setup, {}, False)}
    response = {"choice": 0, "rt_ms": 1500, "input": "simulated"}
    return {"feedback": task.score(step, setup, {}, False, response).feedback}


def predicted_figure(task: ClassificationTask, progress: Progress) -> bytes:
    from categorylab.reports.classification.predicted import predicted_figure

    return predicted_figure(task, progress)
