"""Naive Bayes over a range of features (Equations 1–4), shared by Optimal and Limited."""

import numpy as np

from categorylab_models.arguments import MAX_FEATURES
from categorylab_models.compilation import compilable
from categorylab_models.learners.steps import Features, State

# Counts start at 1, which is the smoothing of Equations 2 and 3.
FIELDS = [
    ("label_counts", np.float64, (2,)),
    ("counts", np.float32, (MAX_FEATURES, 2, 2)),  # by feature, label and value
]

# Indices are made unsigned below, which spares a check for negative ones.

# Just above what rounding can put between two equal products over 16 features.
_TIE_TOLERANCE = 1e-14


@compilable
def start(state: State) -> None:
    for label in range(2):
        state["label_counts"][label] = 1.0
        for feature in range(MAX_FEATURES):
            state["counts"][feature, label, 0] = state["counts"][feature, label, 1] = 1.0


@compilable
def predict(state: State, features: Features, attended: tuple[int, int]) -> float:
    counts = state["counts"]
    zero, one = state["label_counts"][0], state["label_counts"][1]
    for feature in range(np.uint64(attended[0]), np.uint64(attended[1])):
        value = np.uint8(features[feature])
        # Each side is multiplied by the other's denominator, which saves dividing. The products
        # are whole numbers, under 1e110 after 2,000 trials.
        zeros = np.float64(counts[feature, 0, 0] + counts[feature, 0, 1])
        ones = np.float64(counts[feature, 1, 0] + counts[feature, 1, 1])
        zero *= counts[feature, 0, value] * ones
        one *= counts[feature, 1, value] * zeros
    if abs(one - zero) <= _TIE_TOLERANCE * one:
        return 0.5
    return 1.0 if one > zero else 0.0


@compilable
def update(state: State, features: Features, label: int, attended: tuple[int, int]) -> None:
    state["label_counts"][label] += 1.0
    for feature in range(np.uint64(attended[0]), np.uint64(attended[1])):
        state["counts"][feature, np.uint8(label), np.uint8(features[feature])] += 1.0
