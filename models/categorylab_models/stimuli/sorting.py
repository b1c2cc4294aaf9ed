"""Sorting trials: items whose categories show in half of their features, and two questions."""

from dataclasses import dataclass
from numbers import Real
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from categorylab_models.arguments import checked_integer, checked_seed

FEATURES = 8
COHERENT_FEATURES = 4
# Items to sort take the values below ITEM_VALUES; the last two are kept for second-order questions.
ITEM_VALUES = 8
VALUES = ITEM_VALUES + 2
# Every category needs a value of its own.
MAX_CATEGORIES = ITEM_VALUES
MAX_ITEMS = 64

Item = tuple[int, ...]


@dataclass(frozen=True)
class Question:
    """Which option belongs with the probe? Only a first-order probe is one of the items."""

    order: Literal[1, 2]
    probe_index: int | None
    probe: Item
    options: tuple[Item, Item]
    right: Literal[0, 1]


@dataclass(frozen=True)
class SortingTrial:
    """`coherent` lists the features that follow the categories; `questions` are in asking order."""

    items: tuple[Item, ...]
    categories: tuple[int, ...]
    coherent: tuple[int, ...]
    questions: tuple[Question, Question]


def draw_sorting_trial(
    categories: int, items_per_category: int, coherence: float, seed: int
) -> SortingTrial:
    """A data set and its questions. No order, position or number in it gives an answer away."""
    checked_integer("categories", categories, 1, MAX_CATEGORIES)
    checked_integer("items_per_category", items_per_category, 1, MAX_ITEMS // categories)
    if not (isinstance(coherence, Real) and 0 <= float(coherence) <= 1):
        raise ValueError(f"coherence must lie between 0 and 1, not {coherence!r}")
    random = np.random.default_rng(checked_seed(seed))

    is_coherent = random.permutation(FEATURES) < COHERENT_FEATURES
    membership = random.permutation(np.repeat(np.arange(categories), items_per_category))
    prototypes = np.column_stack([random.permutation(ITEM_VALUES) for _ in range(FEATURES)])
    shape = (membership.size, FEATURES)
    keeps_value = is_coherent & (random.random(shape) < coherence)
    items = np.where(keeps_value, prototypes[membership], random.integers(ITEM_VALUES, size=shape))

    index = int(random.integers(len(items)))
    other_values = (items[index] + random.integers(1, ITEM_VALUES, FEATURES)) % ITEM_VALUES
    first = _question(random, index, items[index], other_values, is_coherent)
    unseen = np.full(FEATURES, ITEM_VALUES)
    second = _question(random, None, unseen, unseen + 1, is_coherent)
    return SortingTrial(
        items=tuple(map(_as_tuple, items)),
        categories=_as_tuple(membership),
        coherent=_as_tuple(np.flatnonzero(is_coherent)),
        questions=(first, second) if random.random() < 0.5 else (second, first),
    )


def _question(
    random: np.random.Generator,
    probe_index: int | None,
    probe: NDArray[np.int64],
    other_values: NDArray[np.int64],
    is_coherent: NDArray[np.bool_],
) -> Question:
    right = _as_tuple(np.where(is_coherent, probe, other_values))
    wrong = _as_tuple(np.where(is_coherent, other_values, probe))
    right_is_first = random.random() < 0.5
    return Question(
        order=2 if probe_index is None else 1,
        probe_index=probe_index,
        probe=_as_tuple(probe),
        options=(right, wrong) if right_is_first else (wrong, right),
        right=0 if right_is_first else 1,
    )


def _as_tuple(values: NDArray[np.int64]) -> tuple[int, ...]:
    return tuple(values.tolist())
