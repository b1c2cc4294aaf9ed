"""A model's predictors, coded as R's BayesFactor codes them, and their sums of squares."""

from functools import cache

import numpy as np

from categorylab_models.arguments import Floats
from categorylab_models.statistics.bayes.comparisons import BLOCK, Term, terms_of
from categorylab_models.statistics.bayes.sample import Sample


@cache
def contrasts(levels: int) -> Floats:
    """Orthonormal columns that sum to zero (Helmert's), shaped (levels, levels - 1)."""
    level, column = np.arange(levels)[:, np.newaxis], np.arange(1, levels)
    helmert = (level < column) - column * (level == column)
    return np.asarray(helmert / np.sqrt(column * (column + 1)))


def coding(sample: Sample, term: Term) -> Floats:
    """A row per participant. Where the term involves block, these values multiply it."""
    rows = np.ones((sample.participants, 1))
    for name in term:
        if name != BLOCK:
            levels, codes = sample.factors[name]
            products = rows[:, :, np.newaxis] * contrasts(len(levels)).take(codes, 0)[:, np.newaxis]
            rows = products.reshape(sample.participants, -1)
    return rows


class Design:
    """Columns for the intercept, the factors, the slopes and, last, accuracy.

    `means` has each participant's mean of every column, and `within` the columns' sums of products
    about those means. `columns` locates each term; all slopes count as one term, block.
    """

    def __init__(self, sample: Sample, formula: str) -> None:
        terms = terms_of(formula)
        parts = {term: coding(sample, term) for term in terms if BLOCK not in term}
        slopes = [coding(sample, term) for term in terms if BLOCK in term]
        multipliers = np.hstack([np.empty((sample.participants, 0)), *slopes])
        if slopes:
            block = sample.centred(sample.mean_block)[:, np.newaxis]
            parts[BLOCK,] = sample.centred(multipliers * block)

        self.sample = sample
        self.columns: dict[Term, slice] = {}
        start = 1
        for term, part in parts.items():
            self.columns[term] = slice(start, start + part.shape[1])
            start += part.shape[1]
        self.means = np.column_stack(
            [np.ones(sample.participants), *parts.values(), sample.centred(sample.mean_accuracy)]
        )

        self.slopes = slice(start - multipliers.shape[1], start)
        self.within = np.zeros((start + 1, start + 1))
        self.within[self.slopes, self.slopes] = multipliers.T * sample.block_squares @ multipliers
        self.within[self.slopes, -1] = self.within[-1, self.slopes] = sample.products @ multipliers
        self.within[-1, -1] = sample.accuracy_squares.sum()

    def between(self, blocks: int) -> Floats:
        """The sums of products of the means, over participants who have that many blocks."""
        means = self.means[self.sample.blocks == blocks]
        return np.asarray(blocks * (means.T @ means))
