"""Integrating a density in a few dimensions by importance sampling, with an error estimate."""

from typing import NamedTuple

import numpy as np

from categorylab_models.arguments import Floats
from categorylab_models.statistics.bayes.peak import LogDensity, find_peak

# Independent estimates, whose spread gives the error.
_REPLICATES = 16
# For each, a prime number of points and the multiplier of a Korobov lattice of that size.
# Each is four times the last, which at least halves the error.
_LATTICES = ((31, 12), (127, 28), (509, 54), (2039, 952))
_USUAL_FIRST_ERROR = 0.02
# Keeps a proposal from collapsing when a few points hold all the weight.
_POINTS_FOR_OLD_PROPOSAL = 20


class Integral(NamedTuple):
    log10_value: float
    error: float
    # A weighted sample from the normalised density.
    points: Floats
    weights: Floats


def integrate(
    log_density: LogDensity, starts: Floats, generator: np.random.Generator, target_error: float
) -> Integral:
    """Rounds grow until the standard error, in log10, is near the target or the largest is done.

    The first proposal sits on the peak. Later ones take the moments of the round before, which
    corrects for skew and for a peak that misleads.
    """
    centre, covariance = find_peak(log_density, starts)
    expected_error = _USUAL_FIRST_ERROR
    for size, multiplier in _LATTICES:
        lattice = np.outer(np.arange(size), multiplier ** np.arange(centre.size) % size) / size
        uniforms = lattice + generator.random((_REPLICATES, 1, centre.size))
        uniforms -= np.floor(uniforms)
        integral = _sample(log_density, centre, covariance, uniforms.reshape(-1, centre.size))
        # Stopping as soon as a round's own error looks small would favour lucky underestimates.
        if expected_error <= target_error and integral.error <= 3 * target_error:
            break
        expected_error = integral.error / 2
        centre, covariance = _refitted(integral, centre, covariance)
    return integral


def _sample(
    log_density: LogDensity, centre: Floats, covariance: Floats, uniforms: Floats
) -> Integral:
    # Student t with 2 degrees of freedom on each axis: its tails outlast the density's, so weights
    # stay bounded, and its quantiles have a closed form.
    spread = np.maximum(2 * uniforms * (1 - uniforms), np.finfo(float).eps)
    root = np.linalg.cholesky(covariance)
    points = centre + (2 * uniforms - 1) / np.sqrt(spread) @ root.T
    log_proposal = 1.5 * np.log(spread).sum(axis=1) - np.log(root.diagonal()).sum()

    log_weights = log_density(points) - log_proposal
    weights = np.exp(log_weights - log_weights.max())
    estimates = weights.reshape(_REPLICATES, -1).mean(axis=1)
    log_value = log_weights.max() + np.log(estimates.mean())
    error = estimates.std(ddof=1) / estimates.mean() / np.sqrt(_REPLICATES)
    return Integral(log_value / np.log(10), error / np.log(10), points, weights / weights.sum())


def _refitted(integral: Integral, centre: Floats, covariance: Floats) -> tuple[Floats, Floats]:
    effective_points = 1 / np.sum(integral.weights**2)
    trust = effective_points / (effective_points + _POINTS_FOR_OLD_PROPOSAL)
    centre = centre + trust * (integral.weights @ integral.points - centre)
    offsets = integral.points - centre
    return centre, covariance + trust * (offsets.T * integral.weights @ offsets - covariance)
