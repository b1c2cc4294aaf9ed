"""Classification trials: a fair coin picks the label, and each feature tends to agree with it."""

import numpy as np
from numpy.typing import NDArray

from categorylab_models.arguments import (
    MAX_DRAWN_TRIALS,
    Predictiveness,
    checked_integer,
    checked_predictiveness,
    checked_seed,
)
from categorylab_models.compilation import compilable
from categorylab_models.randomness import (
    STIMULUS_STREAM,
    Elementwise,
    derived_bits,
    open_stream,
    random_bits,
)


def agreement_thresholds(predictiveness: NDArray[np.float64]) -> NDArray[np.uint32]:
    """Probabilities as 31-bit numbers, which leaves room for certainty."""
    return np.round(predictiveness * 2**31).astype(np.uint32)


@compilable
def label_of(trial_bits: Elementwise) -> Elementwise:
    """A trial is one 64-bit number: the top bit is its label, the low half seeds its features."""
    return np.int64(trial_bits >> np.uint64(63))


@compilable
def feature_of(
    trial_bits: Elementwise, feature: Elementwise, threshold: Elementwise
) -> Elementwise:
    disagrees = derived_bits(trial_bits, feature) >> np.uint32(1) >= threshold
    return label_of(trial_bits) ^ disagrees


def draw_trials(
    predictiveness: Predictiveness, trials: int, seed: int
) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Labels, shaped (trials,), and features, shaped (trials, D). Value 1 points to label 1."""
    thresholds = agreement_thresholds(checked_predictiveness(predictiveness))
    trial = np.arange(checked_integer("trials", trials, 1, MAX_DRAWN_TRIALS))[:, np.newaxis]
    with np.errstate(over="ignore"):
        bits = random_bits(open_stream(checked_seed(seed), STIMULUS_STREAM), trial)
    return label_of(bits[:, 0]), feature_of(bits, np.arange(thresholds.size), thresholds)
