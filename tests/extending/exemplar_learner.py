"""Exemplar: every past trial votes for its label, by how like the present one it is."""

import numpy as np

from categorylab_models.arguments import MAX_FEATURES, MAX_SIMULATED_TRIALS
from categorylab_models.learners.steps import Features, State, step

ABOUT = "Remembers every trial, and answers as the most similar ones went."

STATE = np.dtype(
    [
        ("dimensions", np.int64),
        ("seen", np.int64),
        ("features", np.int8, (MAX_SIMULATED_TRIALS, MAX_FEATURES)),
        ("labels", np.int8, (MAX_SIMULATED_TRIALS,)),
    ],
    align=True,
)

FIXED_PATH = True

_SIMILARITY_PER_DIFFERENCE = 0.2


@step
def start(state: State, dimensions: int, chance: float) -> None:
    state["dimensions"], state["seen"] = dimensions, 0


@step
def attended(state: State) -> tuple[int, int]:
    return 0, state["dimensions"]


@step
def predict(state: State, features: Features) -> float:
    for_one, total = 0.0, 0.0
    for past in range(state["seen"]):
        similarity = 1.0
        for i in range(features.size):
            if state["features"][past, i] != features[i]:
                similarity *= _SIMILARITY_PER_DIFFERENCE
        for_one += similarity * state["labels"][past]
        total += similarity
    return for_one / total if total else 0.5


@step
def update(state: State, features: Features, label: int, correct: bool, chance: float) -> None:
    state["features"][state["seen"], : features.size] = features
    state["labels"][state["seen"]] = label
    state["seen"] += 1
