"""The learners by name. A new one is a module that provides `Steps`, and a line here."""

from categorylab_models.learners import guessing, limited, optimal, rule
from categorylab_models.learners.steps import Steps

_STEPS: dict[str, Steps] = {
    "optimal": optimal,
    "rule": rule,
    "limited": limited,
    "random": guessing,
}

MODELS = tuple(_STEPS)


def steps_of(model: str) -> Steps:
    if model not in MODELS:
        raise ValueError(f"unknown model {model!r}; choose from {', '.join(MODELS)}")
    return _STEPS[model]
