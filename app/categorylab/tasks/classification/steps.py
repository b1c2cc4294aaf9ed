"""Shows and scores the task's steps. The tally holds [trials, correct, points] for each block."""

from pydantic import Field

from categorylab.tasks.classification.design import ClassificationDesign
from categorylab.tasks.classification.plan import legs_by_feature, legs_by_position
from categorylab.tasks.interface import Outcome, StepName
from categorylab.validation import Empty, Input, Json, Milliseconds, Pixels, StrictModel

TABLE = "classification_trials"


class Response(StrictModel):
    choice: int = Field(ge=0, le=1)
    rt_ms: Milliseconds
    input: Input
    blank_ms: Milliseconds | None = None
    stimulus_px: Pixels | None = None


class FeedbackTiming(StrictModel):
    stimulus_ms: Milliseconds | None
    feedback_delay_ms: Milliseconds | None
    feedback_ms: Milliseconds
    feedback_replayed: bool


def _block(design: ClassificationDesign, step: Json) -> int:
    return int(step["trial"] - 1) // design.trials_per_block + 1


def name_of(design: ClassificationDesign, step: Json, before: Json) -> StepName:
    if step["type"] == "rest":
        block = _block(design, before)
        return StepName(f"Block {block}", f"Rest after block {block}")
    return StepName(f"Block {_block(design, step)}", f"Trial {step['trial']}", step["trial"])


def points_for(design: ClassificationDesign, timed: bool, rt_ms: float) -> int:
    """What a right answer earns."""
    return design.points_correct + (max(0, int((design.timer_ms - rt_ms) // 1000)) if timed else 0)


def _status(design: ClassificationDesign, step: Json, blocks: list[list[int]]) -> Json:
    answered, correct, points = map(sum, zip([0, 0, 0], *blocks, strict=True))
    return {
        "trial": step["trial"],
        "block": _block(design, step),
        "answered": answered,
        "correct": correct,
        "points": points,
    }


def show(design: ClassificationDesign, step: Json, setup: Json, tally: Json, reshown: bool) -> Json:
    blocks = tally.get("blocks", [])
    if step["type"] == "rest":
        return {"blocks": blocks}
    return {
        "legs": legs_by_position(setup, step["features"]),
        "timer": setup["timer"],
        "reshown": reshown,
        "status": _status(design, step, blocks),
    }


def score(
    design: ClassificationDesign, step: Json, setup: Json, tally: Json, reshown: bool, given: Json
) -> Outcome:
    if step["type"] == "rest":
        Empty.model_validate(given)
        return Outcome(tally)

    response = Response.model_validate(given)
    correct = response.choice == step["label"]
    points = points_for(design, setup["timer"] and not reshown, response.rt_ms) if correct else 0

    block = _block(design, step)
    blocks = [*tally.get("blocks", []), [0, 0, 0]][:block]
    answered, right, earned = blocks[-1]
    blocks[-1] = [answered + 1, right + correct, earned + points]

    trial = {
        "block": block,
        "trial": step["trial"],
        "features": step["features"],
        "legs": " ".join(legs_by_feature(setup, step["features"])),
        "positions": " ".join(map(str, setup["positions"])),
        "label": step["label"],
        "response": response.choice,
        "correct": correct,
        "rt_ms": None if reshown else response.rt_ms,
        "points": points,
        "input": response.input,
        "reshown": reshown,
        "stimulus_px": response.stimulus_px,
        "blank_intended_ms": design.blank_ms,
        "blank_ms": response.blank_ms,
        "feedback_intended_ms": design.feedback_ms,
    }
    # With the stimulus, so that a page loaded later can show it from this alone.
    feedback = show(design, step, setup, {"blocks": blocks}, reshown) | {
        "label": step["label"],
        "choice": response.choice,
        "points": points,
    }
    return Outcome({"blocks": blocks}, {TABLE: [trial]}, ends_trial=True, feedback=feedback)
