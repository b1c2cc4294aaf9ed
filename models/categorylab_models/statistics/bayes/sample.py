"""Block accuracies reduced to a few sums per participant, which is all that the models need."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from categorylab_models.arguments import Floats

Integers = NDArray[np.intp]


class Factor(NamedTuple):
    """The levels that occur, and each participant's position among them."""

    levels: list[str]
    codes: Integers

    @classmethod
    def of(cls, values: NDArray[Any]) -> Self:
        levels, codes = np.unique(values, return_inverse=True)
        return cls([str(level) for level in levels], codes)

    def select(self, chosen: NDArray[np.bool_]) -> "Factor":
        present, codes = np.unique(self.codes[chosen], return_inverse=True)
        return Factor([self.levels[code] for code in present], codes)


@dataclass(frozen=True)
class Sample:
    """One entry per participant. Squares and products are about that participant's own means."""

    factors: Mapping[str, Factor]
    blocks: Integers
    mean_block: Floats
    mean_accuracy: Floats
    block_squares: Floats
    accuracy_squares: Floats
    products: Floats

    @classmethod
    def of(
        cls, factors: Mapping[str, Factor], participant: Integers, block: Floats, accuracy: Floats
    ) -> Self:
        """From one entry per participant and block, with participants numbered from 0."""

        def total(values: Floats) -> Floats:
            return np.bincount(participant, values).astype(np.float64)

        blocks = np.bincount(participant)
        mean_block, mean_accuracy = total(block) / blocks, total(accuracy) / blocks
        block, accuracy = block - mean_block[participant], accuracy - mean_accuracy[participant]
        sums = total(block**2), total(accuracy**2), total(block * accuracy)
        return cls(factors, blocks, mean_block, mean_accuracy, *sums)

    @property
    def participants(self) -> int:
        return self.blocks.size

    @property
    def structures(self) -> list[str]:
        return self.factors["structure"].levels

    def within(self, structure: str | None) -> "Sample":
        if structure is None:
            return self
        chosen = self.factors["structure"].codes == self.structures.index(structure)
        factors = {name: factor.select(chosen) for name, factor in self.factors.items()}
        sums = {name: values[chosen] for name, values in vars(self).items() if name != "factors"}
        return Sample(factors, **sums)

    def centred(self, means: Floats) -> Floats:
        """Participants' means (along the first axis), less the mean of all observations."""
        return np.asarray(means - self.blocks @ means / self.blocks.sum())
