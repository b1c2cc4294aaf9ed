"""Integrating out the lapse rate.

A response differs from the learner's own answer with probability lapse / 2. So all that matters
about a run of answers is its number of mismatches with the responses, and a model is summed up by
how probable it makes each number. Evidence under any prior follows from that.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from scipy.special import logsumexp

from categorylab_models.arguments import Floats
from categorylab_models.fitting.lapse import LapsePrior, lapse_quadrature

_SMALLEST_TABLE = 128


@dataclass(frozen=True)
class MismatchTable:
    """Both are indexed by the number of trials so far and the mismatches among them."""

    log_likelihood: Floats  # Of the responses, given answers with that many mismatches.
    next_mismatch: Floats  # The probability of one more, which is half the mean lapse rate.

    def log_joint(self, log_probabilities: Floats) -> Floats:
        """From log P(mismatches) on the last axis to log P(mismatches, responses)."""
        counts = log_probabilities.shape[-1]
        return log_probabilities + self.log_likelihood[counts - 1, :counts]

    def log_evidence(self, log_probabilities: Floats) -> Floats:
        return np.asarray(np.logaddexp.reduce(self.log_joint(log_probabilities), axis=-1))

    def mean_lapse(self, log_probabilities: Floats) -> float:
        counts = log_probabilities.size
        posterior = shares(self.log_joint(log_probabilities))
        return float(2 * posterior @ self.next_mismatch[counts - 1, :counts])


def shares(log_weights: Floats) -> Floats:
    weights: Floats = np.exp(log_weights - log_weights.max())
    return weights / float(weights.sum())


def checked_prior(prior: LapsePrior) -> LapsePrior:
    """As a tuple of floats, which can key the cache of tables."""
    try:
        first, second = map(float, prior)
    except (TypeError, ValueError):
        raise ValueError(f"the lapse prior must be two positive numbers, not {prior!r}") from None
    mismatch_table((first, second), 1)
    return first, second


def mismatch_table(prior: LapsePrior, trials: int) -> MismatchTable:
    """Sessions of similar length share a table."""
    return _table(prior, max(_SMALLEST_TABLE, 1 << trials.bit_length()))


@lru_cache(maxsize=15)
def _table(prior: LapsePrior, size: int) -> MismatchTable:
    with np.errstate(all="ignore"):
        quadrature = lapse_quadrature(prior, nodes=size // 2 + 1)
        chance = quadrature.rates / 2
        counts = np.arange(size + 1)[:, np.newaxis]
        longest = logsumexp(
            counts * np.log(chance) + (size - counts) * np.log1p(-chance),
            b=quadrature.weights,
            axis=1,
        )
    if not np.isfinite(longest).all():
        raise ValueError(f"the lapse prior {prior!r} is too narrow to integrate over")
    log_likelihood, next_mismatch = np.zeros((size + 1, size + 1)), np.zeros((size, size))
    log_likelihood[size] = longest
    for trials in reversed(range(size)):
        # The next trial is a match or a mismatch.
        after = log_likelihood[trials + 1, : trials + 2]
        before = log_likelihood[trials, : trials + 1] = np.logaddexp(after[:-1], after[1:])
        next_mismatch[trials, : trials + 1] = np.exp(after[1:] - before)
    return MismatchTable(log_likelihood, next_mismatch)


def count_mismatches(probability_of_one: Floats, responses: NDArray[np.uint8]) -> Floats:
    """Log P(mismatches), exactly, for answers that are independent of each other."""
    chances = np.abs(probability_of_one - responses)
    certain, uncertain = int(np.sum(chances == 1)), chances[(chances > 0) & (chances < 1)]
    result = np.full(len(responses) + 1, -np.inf)
    result[certain : certain + uncertain.size + 1] = _count_uncertain(uncertain.tobytes())
    return result


@lru_cache(maxsize=64)  # Runs of coin tosses come up again and again.
def _count_uncertain(packed_chances: bytes) -> Floats:
    chances = np.frombuffer(packed_chances)
    result = np.full(chances.size + 1, -np.inf)
    result[0] = 0.0
    for match, mismatch in zip(np.log1p(-chances), np.log(chances), strict=True):
        result[1:] = np.logaddexp(result[1:] + match, result[:-1] + mismatch)
        result[0] += match
    return result
