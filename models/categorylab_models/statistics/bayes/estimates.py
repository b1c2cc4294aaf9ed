"""Posterior means and 95% intervals of the block slope and of differences between conditions."""

from itertools import combinations

import numpy as np
from scipy.optimize.elementwise import find_root
from scipy.special import stdtr, stdtrit

from categorylab_models.arguments import Floats
from categorylab_models.statistics.bayes.comparisons import BLOCK
from categorylab_models.statistics.bayes.design import Design, contrasts
from categorylab_models.statistics.bayes.evidence import Evidence
from categorylab_models.statistics.bayes.integration import Integral
from categorylab_models.statistics.bayes.sample import Integers

_POINTS = 256
_TAIL = 0.025

# Contrast, estimate, low, high.
Estimate = tuple[str, float, float, float]


def estimate_term(evidence: Evidence, formula: str, name: str) -> list[Estimate]:
    """Given g a contrast is Student t, so its posterior is a mixture of those over g."""
    model, integral = evidence.posterior(formula)
    labels, weights = _contrasts_of(model.design, name)
    centres, scales = model.contrast_posteriors(_resampled(integral), weights)
    low, high = (
        _mixture_quantile(centres, scales, model.observations - 1, probability)
        for probability in (_TAIL, 1 - _TAIL)
    )
    return list(zip(labels, centres.mean(axis=0), low, high, strict=True))


def _contrasts_of(design: Design, name: str) -> tuple[list[str], Floats]:
    """Labels, and a column of weights on the model's coefficients for each."""
    if name == BLOCK:
        labels, own = ["per block"], np.ones((1, 1))
    else:
        levels = design.sample.factors[name].levels
        effects = contrasts(len(levels))
        pairs = list(combinations(range(len(levels)), 2))
        labels = [f"{levels[first]} minus {levels[second]}" for first, second in pairs]
        own = np.column_stack([effects[first] - effects[second] for first, second in pairs])
    weights = np.zeros((len(design.within) - 1, len(labels)))
    weights[design.columns[name,]] = own
    return labels, weights


def _resampled(integral: Integral) -> Floats:
    """Equally weighted points, stratified on the first term's g, which sets its shrinkage."""
    order = integral.points[:, 1].argsort()
    ranks = integral.weights[order].cumsum().searchsorted((np.arange(_POINTS) + 0.5) / _POINTS)
    return integral.points[order[ranks]]


def _mixture_quantile(centres: Floats, scales: Floats, degrees: int, probability: float) -> Floats:
    def excess(value: Floats, contrast: Integers) -> Floats:
        below = stdtr(degrees, (value - centres[:, contrast]) / scales[:, contrast])
        return np.asarray(below.mean(axis=0) - probability)

    # The mixture's quantile lies among those of its parts.
    parts = centres + scales * stdtrit(degrees, probability)
    bracket = parts.min(axis=0), parts.max(axis=0)
    found = find_root(
        excess, bracket, args=(np.arange(centres.shape[1]),), tolerances={"xatol": 1e-8}
    )
    return np.asarray(found.x)
