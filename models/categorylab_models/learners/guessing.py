"""Random: a fair coin."""

import numpy as np

from categorylab_models.compilation import compilable
from categorylab_models.learners.steps import Features, State

ABOUT = "Tosses a coin."

ACCURACY = 0.5

# Numba cannot hold a row with no fields.
STATE = np.dtype([("unused", np.int64)], align=True)

FIXED_PATH = True


@compilable
def start(state: State, dimensions: int, chance: float) -> None:
    pass


@compilable
def attended(state: State) -> tuple[int, int]:
    return 0, 0


@compilable
def predict(state: State, features: Features) -> float:
    return 0.5


@compilable
def update(state: State, features: Features, label: int, correct: bool, chance: float) -> None:
    pass
