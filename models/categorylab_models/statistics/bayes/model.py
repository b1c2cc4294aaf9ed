"""The mixed model given its g values, with everything else integrated out in closed form.

Each group of effects is normal, with g times the residual variance and g ~ InverseGamma(1/2, r²/2).
Integrating out the intercept of a participant with n blocks divides the sums of products of their
means by 1 + ng, and leaves the rest as it is.
"""

from collections.abc import Iterator
from itertools import product

import numpy as np

from categorylab_models.arguments import Floats
from categorylab_models.statistics.bayes.comparisons import BLOCK
from categorylab_models.statistics.bayes.density import Parts, density_and_factors
from categorylab_models.statistics.bayes.design import Design

_PARTICIPANT_SCALE = 1.0
_FACTOR_SCALE = 0.5
_SLOPE_SCALE = np.sqrt(2) / 4

_STARTING_LOG_G = np.array(list(product([-2.0, 0, 2, 5, 8, 12], repeat=2)))
# Keeps the matrices in hand within the processor's cache, but for the largest designs.
_ENTRIES_AT_ONCE, _FEWEST_POINTS = 65_536, 16


class MixedModel:
    """Methods take a row of log g per point: the participants' first, then each term's."""

    def __init__(self, design: Design) -> None:
        self.design = design
        self.observations = int(design.sample.blocks.sum())
        participants = np.bincount(design.sample.blocks)
        blocks = participants.nonzero()[0]
        between = [design.between(count) for count in blocks.tolist()]

        scales, widths, precisions = [_PARTICIPANT_SCALE], [], []
        self._log_prior_determinant = 0.0
        for term, columns in design.columns.items():
            widths.append(columns.stop - columns.start)
            precision = np.zeros(design.within.shape)
            if BLOCK in term:
                scales.append(_SLOPE_SCALE)
                own = sum(between, design.within)[columns, columns] / self.observations
                self._log_prior_determinant = np.linalg.slogdet(own).logabsdet
            else:
                scales.append(_FACTOR_SCALE)
                own = np.eye(widths[-1])
            precision[columns, columns] = own
            precisions.append(precision)

        self._parts = Parts(
            np.array([design.within, *between, *precisions]),
            blocks.astype(float),
            participants[blocks].astype(float),
            np.array(scales),
            np.array(widths, float),
            float(self.observations),
        )

    def starting_points(self) -> Floats:
        """Where to look for the highest peak.

        With little noise there can be two: a difference between conditions is put down either to a
        factor or to the participants.
        """
        return _STARTING_LOG_G[:, [1] + [0] * self._parts.widths.size]

    def log_joint(self, log_g: Floats) -> Floats:
        """Log p(data, log g), up to a constant that all models of the same data share."""
        density = np.concatenate([density for density, _ in self._in_batches(log_g)])
        return density + self._log_prior_determinant / 2

    def contrast_posteriors(self, log_g: Floats, weights: Floats) -> tuple[Floats, Floats]:
        """Centre and scale of the Student t posterior of each weighted sum of coefficients.

        `weights` is shaped (predictors, contrasts), and both results (points, contrasts).
        """
        centres, scales = [], []
        for _, lower in self._in_batches(log_g):
            root = lower.transpose(2, 0, 1)
            whitened = np.linalg.solve(root[:, :-1, :-1], weights[np.newaxis])
            centres.append(np.einsum("pi,pic->pc", root[:, -1, :-1], whitened))
            residual_deviation = root[:, -1, -1:] / np.sqrt(self.observations - 1)
            scales.append(np.linalg.norm(whitened, axis=1) * residual_deviation)
        return np.concatenate(centres), np.concatenate(scales)

    def _in_batches(self, log_g: Floats) -> Iterator[tuple[Floats, Floats]]:
        step = max(_FEWEST_POINTS, _ENTRIES_AT_ONCE // self.design.within.size)
        for start in range(0, len(log_g), step):
            yield density_and_factors(self._parts, log_g[start : start + step])
