"""Plans, shows and scores a choice task's steps. They need no tally."""

from random import Random

from categorylab.tasks import blocks
from categorylab.tasks.choice.columns import TABLE
from categorylab.tasks.choice.design import ChoiceDesign
from categorylab.tasks.interface import Outcome, TaskPlan
from categorylab.validation import Empty, Json


def draw_plan(design: ChoiceDesign, levels: Json, random: Random) -> TaskPlan:
    trials = (trial._asdict() for trial in design.drawable_session(levels, random))
    steps = blocks.with_rests(design, trials)
    # From a draw of its own, so that the instructions give no trial away.
    # Nor do they show an item that is kept for a test.
    others = design.drawable_session(levels, random)
    example = random.choice([trial for trial in others if trial.feedback] or others)
    return TaskPlan({"example": example.stimulus}, steps)


def show(design: ChoiceDesign, step: Json) -> Json:
    if step["type"] == "rest":
        return {"block": step["block"]}
    return {
        "picture": design.picture(step["stimulus"]),
        "status": {"trial": step["trial"], "block": blocks.block_of(design, step)},
    }


def score(design: ChoiceDesign, step: Json, reshown: bool, given: Json) -> Outcome:
    if step["type"] == "rest":
        Empty.model_validate(given)
        return Outcome({})
    response = blocks.response_among(len(design.choices)).model_validate(given)
    row = blocks.trial_row(design, step, response, reshown)
    row |= {"stimulus": step["stimulus"], "feedback": step["feedback"]}
    if not step["feedback"]:
        return Outcome({}, {TABLE: [row | {"feedback_intended_ms": None}]}, ends_trial=True)
    # With the stimulus, so that a page loaded later can show it from this alone.
    feedback = show(design, step) | {"label": step["label"], "choice": response.choice}
    return Outcome({}, {TABLE: [row]}, ends_trial=True, feedback=feedback)
