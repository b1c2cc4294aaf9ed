"""Limited: naive Bayes over the one feature in focus (Equations 7–9)."""

import numpy as np

from categorylab_models.learners import attention, naive_bayes
from categorylab_models.learners.steps import Features, State, step

ABOUT = "Learns as Optimal does, but about one feature at a time, and may switch after an error."

STATE = np.dtype([*attention.FIELDS, *naive_bayes.FIELDS], align=True)


@step
def start(state: State, dimensions: int, chance: float) -> None:
    naive_bayes.start(state)
    attention.start(state, dimensions, chance)


@step
def attended(state: State) -> tuple[int, int]:
    return state["focus"], state["focus"] + 1


@step
def predict(state: State, features: Features) -> float:
    return naive_bayes.predict(state, features, attended(state))


@step
def update(state: State, features: Features, label: int, correct: bool, chance: float) -> None:
    naive_bayes.update(state, features, label, attended(state))
    attention.update(state, correct, chance)
