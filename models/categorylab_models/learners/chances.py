"""Where in its random stream a learner finds each of the chances that its steps need."""

import numpy as np

from categorylab_models.compilation import compilable
from categorylab_models.randomness import Elementwise, uniform


@compilable
def start_chance(stream: np.uint64) -> Elementwise:
    return uniform(stream, np.int64(0))


@compilable
def draw_answer(stream: np.uint64, trial: int, probability_of_one: float) -> Elementwise:
    if probability_of_one * (1.0 - probability_of_one) == 0.0:  # Certain, as on most trials.
        return np.int64(probability_of_one)
    return np.int64(uniform(stream, 2 * trial + 1) < probability_of_one)


@compilable
def update_chance(stream: np.uint64, trial: int) -> Elementwise:
    return uniform(stream, 2 * trial + 2)
