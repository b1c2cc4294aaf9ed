"""Models' marginal likelihoods on one sample, and their ratios."""

import zlib
from typing import NamedTuple

import numpy as np

from categorylab_models.statistics.bayes.comparisons import Comparison
from categorylab_models.statistics.bayes.design import Design
from categorylab_models.statistics.bayes.integration import Integral, integrate
from categorylab_models.statistics.bayes.model import MixedModel
from categorylab_models.statistics.bayes.sample import Sample


class BayesFactor(NamedTuple):
    log10_bf: float
    # The standard error of `log10_bf` that comes from numerical integration.
    error: float


class Evidence:
    """Each model is integrated once, however many comparisons it is in."""

    def __init__(self, sample: Sample, seed: int, target_error: float = 0.003) -> None:
        self.sample = sample
        self._seed, self._target_error = seed, target_error
        self._posteriors: dict[str, tuple[MixedModel, Integral]] = {}

    def posterior(self, formula: str) -> tuple[MixedModel, Integral]:
        if formula not in self._posteriors:
            model = MixedModel(Design(self.sample, formula))
            # A stream per model: errors are independent, and the order of asking does not matter.
            generator = np.random.default_rng([zlib.crc32(formula.encode()), self._seed])
            starts = model.starting_points()
            integral = integrate(model.log_joint, starts, generator, self._target_error)
            self._posteriors[formula] = model, integral
        return self._posteriors[formula]

    def bayes_factor(self, comparison: Comparison) -> BayesFactor:
        _, above = self.posterior(comparison.numerator)
        _, below = self.posterior(comparison.denominator)
        return BayesFactor(
            float(above.log10_value - below.log10_value), float(np.hypot(above.error, below.error))
        )
