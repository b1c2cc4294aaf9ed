"""The learners by name. A new one is a module that provides `Steps`, and a line here."""

from importlib import import_module
from typing import Literal, cast

import numpy as np

from categorylab_models.arguments import MAX_FEATURES
from categorylab_models.learners.steps import Steps

# Each learner's name, and its module in this package.
_MODULES = {
    "optimal": "optimal",
    "rule": "rule",
    "limited": "limited",
    "random": "guessing",
}

_STEPS = {
    model: cast(Steps, import_module(f"{__package__}.{module}"))
    for model, module in _MODULES.items()
}
MODELS = tuple(_STEPS)

Span = Literal["none", "some", "all"]


def steps_of(model: str) -> Steps:
    if model not in MODELS:
        raise ValueError(f"unknown model {model!r}; choose from {', '.join(MODELS)}")
    return _STEPS[model]


def describe(model: str) -> str:
    """One sentence, for someone who has not read the paper."""
    return steps_of(model).ABOUT


def has_fixed_path(model: str) -> bool:
    """Whether the learner's state follows from the stimuli and labels alone.

    A module that never reads `chance` or `correct` may say so with `FIXED_PATH = True`. Its
    likelihood is then exact, and needs no particles.
    """
    return bool(getattr(steps_of(model), "FIXED_PATH", False))


def attention_span(model: str) -> Span:
    """How many of the features the learner attends to when it starts."""
    steps = steps_of(model)
    state = np.zeros(1, steps.STATE)[0]
    steps.start(state, MAX_FEATURES, 0.0)
    first, stop = steps.attended(state)
    return "none" if first == stop else "all" if stop - first == MAX_FEATURES else "some"
