"""Random: a fair coin."""

import numpy as np

from categorylab_models.learners.steps import Features, State, step

ABOUT = "Tosses a coin."

ACCURACY = 0.5

# Numba cannot hold a row with no fields.
STATE = np.dtype([("unused", np.int64)], align=True)

FIXED_PATH = True


@step
def start(state: State, dimensions: int, chance: float) -> None:
    pass


@step
def attended(state: State) -> tuple[int, int]:
    return 0, 0


@step
def predict(state: State, features: Features) -> float:
    return 0.5


@step
def update(state: State, features: Features, label: int, correct: bool, chance: float) -> None:
    pass
