"""The cells of a sorting design, and the data sets that simulations draw for them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from categorylab_models.stimuli.sorting import SortingTrial, draw_sorting_trial

# The number of categories, and of items in each.
Shape = tuple[int, int]


class Cell(NamedTuple):
    supervised: bool
    coherence: float
    categories: int
    items_per_category: int

    def draw(self, seed: int) -> SortingTrial:
        return draw_sorting_trial(self.categories, self.items_per_category, self.coherence, seed)

    def seed_for(self, seed: int, run: int) -> int:
        """Depends on no other cell, so that adding one to a design leaves the rest as they were."""
        coherence_bits = int(np.float64(self.coherence).view(np.uint64))
        shape = (self.categories, self.items_per_category)
        return derived_seed(seed, run, self.supervised, coherence_bits, *shape)


def crossed(
    shapes: Sequence[Shape], coherences: Sequence[float], supervised: Sequence[bool]
) -> list[Cell]:
    cells = [
        Cell(bool(given), coherence, *shape)
        for given in supervised
        for coherence in coherences
        for shape in shapes
    ]
    if not cells:
        raise ValueError("a design needs at least one shape, coherence and kind of supervision")
    for cell in cells:
        cell.draw(0)  # Refuses an impossible cell before any long work starts.
    return cells


def derived_seed(seed: int, *path: int) -> int:
    return int(np.random.SeedSequence(seed, spawn_key=path).generate_state(1, np.uint64)[0])
