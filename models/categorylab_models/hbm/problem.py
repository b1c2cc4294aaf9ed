"""One question about a data set, checked and in the form that inference takes."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from categorylab_models.arguments import MAX_FEATURES, checked_integer
from categorylab_models.hbm.priors import Integers
from categorylab_models.stimuli.sorting import MAX_ITEMS, VALUES

MAX_OPTIONS = 16

Items = Sequence[Sequence[int]] | Integers
Probe = int | Sequence[int] | Integers
Labels = Sequence[Hashable] | Integers
# [subset, item]: whether the item is in mind. A question is answered once for each subset.
Subsets = NDArray[np.bool_]


@dataclass(frozen=True)
class Problem:
    """A new probe is appended to `items`, so that both orders of question look alike.

    `groups` numbers the given categories from 0, and leaves a new probe out.
    """

    items: Integers
    probe: int
    probe_is_new: bool
    options: Integers
    groups: Integers | None

    @property
    def sorted_count(self) -> int:
        return len(self.items) - self.probe_is_new

    @property
    def rows(self) -> Integers:
        """The items, and then the options."""
        return np.concatenate([self.items, self.options])

    def subsets(self, kept: Subsets | None = None) -> Subsets:
        """Of all `items`: the probe, with each subset of the sorted ones or else with them all."""
        subsets = np.ones((1 if kept is None else len(kept), len(self.items)), bool)
        if kept is not None:
            subsets[:, : self.sorted_count] = kept
        subsets[:, self.probe] = True
        return subsets


def checked_problem(
    items: Items, probe: Probe, options: Items, categories: Labels | None, values: int = VALUES
) -> Problem:
    seen = checked_items("items", items, values)
    offered = checked_items("options", options, values, features=seen.shape[1])
    checked_integer("the number of options", len(offered), 2, MAX_OPTIONS)
    groups = None if categories is None else numbered_groups(categories)
    if groups is not None and len(groups) != len(seen):
        raise ValueError(f"{len(seen)} items need {len(seen)} category labels, not {len(groups)}")
    if np.ndim(probe) == 0:
        index = checked_integer("probe", probe, 0, len(seen) - 1)
        return Problem(seen, index, False, offered, groups)
    new = checked_items("probe", np.asarray([probe]), values, features=seen.shape[1])
    return Problem(np.vstack([seen, new]), len(seen), True, offered, groups)


def checked_items(
    name: str, items: Items, values: int = VALUES, features: int | None = None
) -> Integers:
    try:
        table = np.asarray(items)
    except ValueError:
        raise ValueError(f"{name} must all have the same number of features") from None
    if table.ndim != 2 or table.dtype.kind not in "iu":
        raise ValueError(f"{name} must give a whole number for each feature, not {items!r}")
    checked_integer(f"the number of {name}", len(table), 1, MAX_ITEMS)
    checked_integer("the number of features", table.shape[1], 1, MAX_FEATURES)
    if features not in (None, table.shape[1]):
        raise ValueError(f"{name} must have the items' {features} features, not {table.shape[1]}")
    if table.min() < 0 or table.max() >= values:
        raise ValueError(f"{name} must take values from 0 to {values - 1}")
    return np.array(table, np.int64, order="C")


def numbered_groups(labels: Labels) -> Integers:
    """Numbered by first appearance, so that one grouping has one spelling."""
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(label, len(numbers)) for label in labels], np.int64)
