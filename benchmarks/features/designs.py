"""Designs drawn from a seed, so that nothing can be tuned to them. Their lengths are fixed."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from categorylab.studies import files
from categorylab.studies.definition import Definition
from categorylab.validation import Json


class Design(NamedTuple):
    definition: Definition
    in_words: str
    # Those that play the study's participants.
    models: tuple[str, ...] = ()


def _study(task: Json) -> Definition:
    pay = {"amount": 240, "bonus_amount": 1, "bonus_cap": 100}
    return files.validate({"title": "Benchmark", "task": task, "pay": pay}, "The benchmark")


def _classification(random: Random) -> Design:
    best = random.randint(78, 95)
    others = [random.randint(50, 62), random.randint(65, best)]
    legs = [random.randint(3, 6), random.randint(11, 15)]
    structures = [{"name": f"rest-{p}", "predictiveness": [best / 100, p / 100]} for p in others]
    task = {"type": "classification", "structures": structures, "dimensions": legs}
    return Design(
        _study(task | {"blocks": 3, "trials_per_block": 10}),
        f"30 trials with {legs[0]} or {legs[1]} legs, the best {best}% predictive and the rest "
        f"{others[0]}% or {others[1]}%",
    )


def _sorting(random: Random) -> Design:
    categories, each = random.choice([(2, 3), (3, 2)])
    coherence = random.choice([65, 70, 75, 85, 90, 95])
    shapes = [{"categories": categories, "items_per_category": each}]
    return Design(
        _study({"type": "sorting", "shapes": shapes, "coherence": [coherence / 100]}),
        f"a supervised and an unsupervised trial of {categories} categories with {each} items "
        f"each, at {coherence}% coherence",
        # The other models run a Markov chain for each answer, which would take most of the run.
        ("shortcut", "random"),
    )


DESIGNS: dict[str, Callable[[Random], Design]] = {
    "classification": _classification,
    "sorting": _sorting,
}
