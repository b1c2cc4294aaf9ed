"""Shows and scores the task's steps. The tally holds [trials, correct, points] for each block."""

from categorylab.tasks.blocks import block_of, response_among, trial_row
from categorylab.tasks.classification.design import ClassificationDesign
from categorylab.tasks.classification.plan import legs_by_feature, legs_by_position
from categorylab.tasks.interface import Outcome
from categorylab.validation import Empty, Json

TABLE = "classification_trials"


def points_for(design: ClassificationDesign, timed: bool, rt_ms: float) -> int:
    """What a right answer earns."""
    return design.points_correct + (max(0, int((design.timer_ms - rt_ms) // 1000)) if timed else 0)


def _status(design: ClassificationDesign, step: Json, blocks: list[list[int]]) -> Json:
    answered, correct, points = map(sum, zip([0, 0, 0], *blocks, strict=True))
    return {
        "trial": step["trial"],
        "block": block_of(design, step),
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

    response = response_among(2).model_validate(given)
    correct = response.choice == step["label"]
    points = points_for(design, setup["timer"] and not reshown, response.rt_ms) if correct else 0

    block = block_of(design, step)
    blocks = [*tally.get("blocks", []), [0, 0, 0]][:block]
    answered, right, earned = blocks[-1]
    blocks[-1] = [answered + 1, right + correct, earned + points]

    trial = trial_row(design, step, response, reshown) | {
        "features": step["features"],
        "legs": " ".join(legs_by_feature(setup, step["features"])),
        "positions": " ".join(map(str, setup["positions"])),
        "points": points,
    }
    # With the stimulus, so that a page loaded later can show it from this alone.
    feedback = show(design, step, setup, {"blocks": blocks}, reshown) | {
        "label": step["label"],
        "choice": response.choice,
        "points": points,
    }
    return Outcome({"blocks": blocks}, {TABLE: [trial]}, ends_trial=True, feedback=feedback)
