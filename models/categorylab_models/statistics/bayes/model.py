"""The mixed model given its g values, with everything else integrated out in closed form.

Each group of effects is normal, with g times the residual variance and g ~ InverseGamma(1/2, r²/2).
Integrating out the intercept of a participant with n blocks divides the sums of products of their
means by 1 + ng, and leaves the rest as it is.
"""

from collections.abc import Iterator

import numpy as np

from categorylab_models.arguments import Floats
from categorylab_models.statistics.bayes.cholesky import weighted_roots
from categorylab_models.statistics.bayes.comparisons import BLOCK
from categorylab_models.statistics.bayes.design import Design

_PARTICIPANT_SCALE = 1.0
_FACTOR_SCALE = 0.5
_SLOPE_SCALE = np.sqrt(2) / 4

# Further out there is no mass to speak of, and rounding would spoil the factorisation.
_LOG_G_LIMIT = 22.0
_STARTING_LOG_G = np.array([-2.0, 0, 2, 5, 8, 12])
# Keeps the matrices in hand to a few megabytes, however large the design.
_ENTRIES_AT_ONCE = 500_000


def log_prior(log_g: Floats, scale: Floats | float) -> Floats:
    """The density of log g, when g ~ InverseGamma(1/2, scale²/2)."""
    return np.asarray(np.log(scale**2 / (2 * np.pi)) - log_g - scale**2 * np.exp(-log_g)) / 2


class MixedModel:
    """Methods take a row of log g per point: the participants' first, then each term's."""

    def __init__(self, design: Design) -> None:
        self.design = design
        self.observations = int(design.sample.blocks.sum())
        self._blocks, self._participants = np.unique(design.sample.blocks, return_counts=True)
        between = [design.between(blocks) for blocks in self._blocks]

        scales, widths, precisions = [_PARTICIPANT_SCALE], [], []
        self._log_prior_determinant = 0.0
        for term, columns in design.columns.items():
            widths.append(columns.stop - columns.start)
            precision = np.zeros_like(design.within)
            if BLOCK in term:
                scales.append(_SLOPE_SCALE)
                own = sum(between, design.within)[columns, columns] / self.observations
                self._log_prior_determinant = np.linalg.slogdet(own).logabsdet
            else:
                scales.append(_FACTOR_SCALE)
                own = np.eye(widths[-1])
            precision[columns, columns] = own
            precisions.append(precision)

        self._scales, self._widths = np.array(scales), np.array(widths)
        self._matrices = np.stack([design.within, *between, *precisions])

    def starting_points(self) -> Floats:
        """Where to look for the highest peak.

        With little noise there can be two: a difference between conditions is put down either to a
        factor or to the participants.
        """
        participants, terms = np.meshgrid(_STARTING_LOG_G, _STARTING_LOG_G)
        return np.column_stack([participants.ravel(), *[terms.ravel()] * self._widths.size])

    def log_joint(self, log_g: Floats) -> Floats:
        """Log p(data, log g), up to a constant that all models of the same data share."""
        outside = np.any(np.abs(log_g) > _LOG_G_LIMIT, axis=1)
        log_g = np.clip(log_g, -_LOG_G_LIMIT, _LOG_G_LIMIT)
        pivots = np.concatenate([np.log(root.diagonal(0, 1, 2)) for root in self._roots(log_g)])
        density = (
            log_prior(log_g, self._scales).sum(axis=1)
            + (self._log_prior_determinant - log_g[:, 1:] @ self._widths) / 2
            - np.log(self._inflation(log_g)) @ self._participants / 2
            - pivots[:, :-1].sum(axis=1)
            - pivots[:, -1] * (self.observations - 1)
        )
        return np.where(outside, -np.inf, density)

    def contrast_posteriors(self, log_g: Floats, weights: Floats) -> tuple[Floats, Floats]:
        """Centre and scale of the Student t posterior of each weighted sum of coefficients.

        `weights` is shaped (predictors, contrasts), and both results (points, contrasts).
        """
        centres, scales = [], []
        for root in self._roots(log_g):
            whitened = np.linalg.solve(root[:, :-1, :-1], weights[np.newaxis])
            centres.append(np.einsum("pi,pic->pc", root[:, -1, :-1], whitened))
            residual_deviation = root[:, -1, -1:] / np.sqrt(self.observations - 1)
            scales.append(np.linalg.norm(whitened, axis=1) * residual_deviation)
        return np.concatenate(centres), np.concatenate(scales)

    def _inflation(self, log_g: Floats) -> Floats:
        return np.asarray(1 + np.exp(log_g[:, :1]) * self._blocks)

    def _roots(self, log_g: Floats) -> Iterator[Floats]:
        """Cholesky factors of the posterior precision, bordered by accuracy's sums of products.

        The last pivot is then the root of the residual sum of squares, and the others multiply to
        the root of the precision's determinant.
        """
        weights = np.column_stack(
            [np.ones(len(log_g)), 1 / self._inflation(log_g), np.exp(-log_g[:, 1:])]
        )
        step = max(1, _ENTRIES_AT_ONCE // self.design.within.size)
        for start in range(0, len(weights), step):
            yield weighted_roots(weights[start : start + step], self._matrices)
