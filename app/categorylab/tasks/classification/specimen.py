"""The screens that the Design tab shows."""

from random import Random

from categorylab.tasks.classification import plan
from categorylab.tasks.classification.design import ClassificationDesign
from categorylab.tasks.classification.steps import score, show
from categorylab.validation import Json

SCREENS = {
    "trial": "A trial",
    "first": "Feedback: first category",
    "second": "Feedback: second category",
    "families": "Examples of both categories",
}
_FAMILY = 4


def specimen(design: ClassificationDesign, condition: int, screen: str, random: Random) -> Json:
    structure, dimensions = list(design.conditions())[condition]
    factors = {"structure": structure, "dimensions": dimensions, "timer": design.timer != "off"}
    # Enough trials to hold a family of each category, however short the design.
    long_enough = design.model_copy(update={"blocks": 1, "trials_per_block": 100})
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
        return {"trial": show(design, step, setup, {}, False)}
    response = {"choice": 0, "rt_ms": 1500, "input": "simulated"}
    return {"feedback": score(design, step, setup, {}, False, response).feedback}
