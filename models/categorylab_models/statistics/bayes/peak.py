"""The peak of a smooth log density in a few dimensions, and its width."""

from collections.abc import Callable
from functools import cache

import numpy as np

from categorylab_models.arguments import Floats

# From points, one a row, to their log densities. A call costs far more than a point.
LogDensity = Callable[[Floats], Floats]

_SPACING = 0.01
_MOST_STEPS = 50
_LONGEST_STEP = 3.0
_STEP_FRACTIONS = np.array([2, 1.4, 1, 0.7, 0.5, 0.25, 0.1, 0.01, 0])
_NEGLIGIBLE_GAIN = 0.02
# Treats flat or upturned directions as a wide peak.
_LEAST_CURVATURE = 0.1


def find_peak(log_density: LogDensity, starts: Floats) -> tuple[Floats, Floats]:
    """The mode, by Newton's method from the best of `starts`, and the inverse curvature there."""
    point = starts[log_density(starts).argmax()]
    for _ in range(_MOST_STEPS):
        gradient, hessian = _derivatives(log_density, point)
        curvatures, axes = np.linalg.eigh(-hessian)
        covariance = axes / np.maximum(curvatures, _LEAST_CURVATURE) @ axes.T
        step = covariance @ gradient
        if gradient @ step / 2 < _NEGLIGIBLE_GAIN:
            return point + step, covariance
        step *= min(1, _LONGEST_STEP / np.abs(step).max())
        candidates = point + np.outer(_STEP_FRACTIONS, step)
        point = candidates[log_density(candidates).argmax()]
    return point, covariance


def _derivatives(log_density: LogDensity, point: Floats) -> tuple[Floats, Floats]:
    """Central differences, from the four corners around `point` in each pair of directions."""
    corners = point + _corners(point.size)
    values = log_density(corners.reshape(-1, point.size))
    up, across, down = values.reshape(corners.shape[:-1])
    gradient = (up - down).diagonal() / (4 * _SPACING)
    return gradient, (up + down - across - across.T) / (4 * _SPACING**2)


@cache
def _corners(dimensions: int) -> Floats:
    steps = _SPACING * np.eye(dimensions)
    first, second = steps[:, np.newaxis], steps[np.newaxis]
    return np.stack([first + second, first - second, -first - second])
