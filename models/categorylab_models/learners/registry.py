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


def has_fixed_path(model: str) -> bool:
    """Whether the learner's state follows from the stimuli and labels alone.

    A module that never reads `chance` or `correct` may say so with `FIXED_PATH = True`. Its
    likelihood is then exact, and needs no particles.
    """
    return bool(getattr(steps_of(model), "FIXED_PATH", False))
