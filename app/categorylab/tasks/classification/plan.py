"""Draws one participant's legs and trials."""

from collections.abc import Iterable
from random import Random

from categorylab.tasks.blocks import with_rests
from categorylab.tasks.classification.design import LEG_KINDS, ClassificationDesign
from categorylab.tasks.interface import TaskPlan
from categorylab.validation import Json
from categorylab_models.stimuli import draw_trials


def draw_plan(design: ClassificationDesign, factors: Json, random: Random) -> TaskPlan:
    dimensions = factors["dimensions"]
    shuffled = design.variant_mapping == "random"
    setup = {
        "timer": bool(factors["timer"]),
        # For each feature, its drawings for values 0 and 1.
        "drawings": [
            [f"{kind}{variant}" for variant in (random.sample("ab", 2) if shuffled else "ab")]
            for kind in random.sample(range(1, LEG_KINDS + 1), dimensions)
        ],
        "positions": random.sample(range(1, dimensions + 1), dimensions),
        "example": "".join(random.choices("01", k=dimensions)),
    }
    predictiveness = design.structure(factors["structure"]).per_feature(dimensions)
    labels, features = draw_trials(predictiveness, design.trials, random.getrandbits(64))
    trials = (
        {"label": label, "features": "".join(map(str, values))}
        for label, values in zip(labels.tolist(), features.tolist(), strict=True)
    )
    return TaskPlan(setup, with_rests(design, trials))


def legs_by_feature(setup: Json, features: str) -> list[str]:
    return [pair[int(value)] for pair, value in zip(setup["drawings"], features, strict=True)]


def legs_by_position(setup: Json, features: str) -> list[str]:
    """The only order that a browser gets: feature order would give the best predictor away."""
    return in_position_order(legs_by_feature(setup, features), setup["positions"])


def in_position_order(legs: Iterable[str], positions: Iterable[int]) -> list[str]:
    return [leg for _, leg in sorted(zip(positions, legs, strict=True))]
