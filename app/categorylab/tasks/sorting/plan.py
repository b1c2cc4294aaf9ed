"""Draws one participant's trials. Each is four steps: the sort, two questions and the score."""

from dataclasses import asdict
from random import Random

from categorylab.tasks.interface import TaskPlan
from categorylab.tasks.sorting.design import Condition, SortingDesign
from categorylab.validation import Json
from categorylab_models.stimuli.sorting import FEATURES, VALUES, draw_sorting_trial

# As many as sorting-characters.js draws, and all are needed on every trial.
CHARACTERS = FEATURES * VALUES


def draw_plan(design: SortingDesign, random: Random) -> TaskPlan:
    trials = [_draw_trial(condition, random) for condition in _order(design, random)]
    steps: list[Json] = [{"type": "practice"}] if design.practice else []
    for trial in range(1, len(trials) + 1):
        steps += [
            {"type": "sort", "trial": trial},
            {"type": "choice", "trial": trial, "question": 1},
            {"type": "choice", "trial": trial, "question": 2},
            {"type": "score", "trial": trial},
        ]
    example = random.sample(range(1, CHARACTERS + 1), FEATURES)
    return TaskPlan({"trials": trials, "example": example}, steps)


def _order(design: SortingDesign, random: Random) -> list[Condition]:
    """No condition comes up again until every one has come up."""
    conditions = design.conditions()
    order: list[Condition] = []
    while len(order) < design.trial_count():
        order += random.sample(conditions, len(conditions))
    return order[: design.trial_count()]


def _draw_trial(condition: Condition, random: Random) -> Json:
    drawn = draw_sorting_trial(
        condition.categories,
        condition.items_per_category,
        condition.coherence,
        random.getrandbits(63),
    )
    characters = random.sample(range(1, CHARACTERS + 1), CHARACTERS)
    return asdict(drawn) | {"condition": condition._asdict(), "characters": characters}
