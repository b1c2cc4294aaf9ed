"""Classification trials: a fair coin picks the label, and each feature tends to agree with it."""

import numpy as np
from numpy.typing import NDArray

from categorylab_models.arguments import (
    MAX_DRAWN_TRIALS,
    MAX_FEATURES,
    Predictiveness,
    checked_integer,
    checked_predictiveness,
    checked_seed,
)
from categorylab_models.compilation import compilable
from categorylab_models.randomness import STIMULUS_STREAM, Elementwise, open_stream, uniform

_DRAWS_PER_TRIAL = 1 + MAX_FEATURES


@compilable
def draw_label(stream: Elementwise, trial: Elementwise) -> Elementwise:
    return np.int64(uniform(stream, trial * _DRAWS_PER_TRIAL) < 0.5)


@compilable
def draw_feature(
    stream: Elementwise,
    trial: Elementwise,
    feature: Elementwise,
    label: Elementwise,
    predictiveness: Elementwise,
) -> Elementwise:
    disagrees = uniform(stream, trial * _DRAWS_PER_TRIAL + 1 + feature) >= predictiveness
    return label ^ disagrees


def draw_trials(
    predictiveness: Predictiveness, trials: int, seed: int
) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Labels, shaped (trials,), and features, shaped (trials, D). Value 1 points to label 1."""
    probabilities = checked_predictiveness(predictiveness)
    trial = np.arange(checked_integer("trials", trials, 1, MAX_DRAWN_TRIALS))[:, np.newaxis]
    with np.errstate(over="ignore"):
        stream = open_stream(checked_seed(seed), STIMULUS_STREAM)
        labels = draw_label(stream, trial)
        features = draw_feature(stream, trial, np.arange(probabilities.size), labels, probabilities)
    return labels[:, 0], features
