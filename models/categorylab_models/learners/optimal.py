"""Optimal: naive Bayes over every feature (Equations 1–4)."""

import numpy as np

from categorylab_models.learners import naive_bayes
from categorylab_models.learners.steps import Features, State, step

ABOUT = "Learns about every feature, and weighs them all (naive Bayes)."

STATE = np.dtype([("dimensions", np.uint8), *naive_bayes.FIELDS], align=True)

FIXED_PATH = True


@step
def start(state: State, dimensions: int, chance: float) -> None:
    state["dimensions"] = dimensions
    naive_bayes.start(state)


@step
def attended(state: State) -> tuple[int, int]:
    return 0, state["dimensions"]


@step
def predict(state: State, features: Features) -> float:
    return naive_bayes.predict(state, features, attended(state))


@step
def update(state: State, features: Features, label: int, correct: bool, chance: float) -> None:
    naive_bayes.update(state, features, label, attended(state))
