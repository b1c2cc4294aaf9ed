"""The mixed model's density at many values of log g, by Cholesky factors.

Compiled, because NumPy's calls and LAPACK's threads cost far more than matrices this small do.
Points are the last axis throughout, so that the innermost loops run over them and vectorise.
"""

from typing import NamedTuple

import numpy as np

from categorylab_models.arguments import Floats
from categorylab_models.compilation import compilable, compiled
from categorylab_models.randomness import Elementwise

# Further out there is no mass to speak of, and rounding would spoil the factorisation.
_LOG_G_LIMIT = 22.0


class Parts(NamedTuple):
    """What a model's density depends on. The first g is the participants', the rest the terms'."""

    # Sums of products within participants; between them, for each of `blocks`; then each term's
    # prior precision. All are bordered by accuracy.
    matrices: Floats
    blocks: Floats  # The numbers of blocks that occur,
    participants: Floats  # and how many people have each.
    scales: Floats  # Of each g's prior.
    widths: Floats  # The number of coefficients under each term's g.
    observations: float


@compilable
def log_prior(log_g: Elementwise, scale: float) -> Elementwise:
    """The density of log g, when g ~ InverseGamma(1/2, scale²/2)."""
    return (np.log(scale * scale / (2 * np.pi)) - log_g - scale * scale * np.exp(-log_g)) / 2


def density_and_factors(parts: Parts, log_g: Floats) -> tuple[Floats, Floats]:
    """Log densities, and the posterior precision's lower factors, shaped (size, size, points).

    Because of the border, the last pivot is the root of the residual sum of squares. The others
    multiply to the root of the precision's determinant.
    """
    count, size, _ = parts.matrices.shape
    points = len(log_g)
    density, lower = np.zeros(points), np.zeros((size, size, points))
    arguments = (*parts, np.ascontiguousarray(log_g), np.ones((count, points)), lower, density)
    compiled("mixed_density", _fill, arguments)(*arguments)
    return density, lower


def _fill(
    matrices: Floats,
    blocks: Floats,
    participants: Floats,
    scales: Floats,
    widths: Floats,
    observations: float,
    log_g: Floats,
    weights: Floats,
    lower: Floats,
    density: Floats,
) -> None:
    points, size = density.size, matrices.shape[1]
    for which in range(scales.size):
        for point in range(points):
            value = log_g[point, which]
            if abs(value) > _LOG_G_LIMIT:
                value, density[point] = 0.0, -np.inf
            density[point] += log_prior(value, scales[which])
            if which:
                weights[blocks.size + which, point] = np.exp(-value)
                density[point] -= value * widths[which - 1] / 2
            else:
                for group in range(blocks.size):
                    inflation = 1 + np.exp(value) * blocks[group]
                    weights[1 + group, point] = 1 / inflation
                    density[point] -= np.log(inflation) * participants[group] / 2

    for column in range(size):
        pivot = lower[column, column]
        for row in range(column, size):
            entry = lower[row, column]
            for part in range(len(matrices)):
                product = matrices[part, row, column]
                if product != 0:
                    for point in range(points):
                        entry[point] += weights[part, point] * product
            for earlier in range(column):
                for point in range(points):
                    entry[point] -= lower[row, earlier, point] * lower[column, earlier, point]
            if row == column:
                for point in range(points):
                    entry[point] = np.sqrt(entry[point])
            else:
                for point in range(points):
                    entry[point] /= pivot[point]
        power = observations - 1 if column == size - 1 else 1.0
        for point in range(points):
            density[point] -= power * np.log(pivot[point])
