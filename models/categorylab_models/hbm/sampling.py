"""Answers when categories must be inferred: four chains, run until they are precise and agree."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

import numpy as np

from categorylab_models.arguments import checked_integer
from categorylab_models.hbm.chain import DIFFERENT, SAME, Chain, start_chain
from categorylab_models.hbm.draws import Draws, advance
from categorylab_models.hbm.estimate import Estimate, normalised_exp
from categorylab_models.hbm.priors import Floats, Priors
from categorylab_models.hbm.problem import Problem

CHAINS = 4
_BATCHES_PER_CHAIN = 8
_FEWEST_SWEEPS, _MOST_SWEEPS = 2 * _BATCHES_PER_CHAIN, 1_000_000
# Stages of the warm-up, as shares of the first run.
_WARM_UP_SHARES = (0.1, 0.1, 0.3)


@dataclass(frozen=True)
class Effort:
    """When to stop. Sweeps are per chain, and errors are Monte Carlo standard errors."""

    first_sweeps: int = 256
    most_sweeps: int = 50_000
    error: float = 0.005
    # Fits use the log odds, which can still be vague when a probability near 1 is precise.
    log_odds_error: float = 0.1
    r_hat: float = 1.05

    def __post_init__(self) -> None:
        checked_integer("most_sweeps", self.most_sweeps, _FEWEST_SWEEPS, _MOST_SWEEPS)
        checked_integer("first_sweeps", self.first_sweeps, _FEWEST_SWEEPS, self.most_sweeps)


FULL = Effort()
# For answers that are averaged with many others, or that only decide a coin toss.
QUICK = Effort(first_sweeps=48, most_sweeps=5_000, error=0.05, log_odds_error=0.5, r_hat=1.2)


def sampled_estimate(problem: Problem, priors: Priors, seed: np.uint64, effort: Effort) -> Estimate:
    chains = [start_chain(problem, priors, seed, number) for number in range(CHAINS)]
    for share in _WARM_UP_SHARES:
        _tune_boosts(chains, advance(chains, priors, ceil(share * effort.first_sweeps)))
    for draws in ever_longer_runs(chains, priors, effort):
        estimate = _estimate(draws, effort)
        if estimate.converged:
            break
        _tune_boosts(chains, draws)
    return estimate


def ever_longer_runs(chains: list[Chain], priors: Priors, effort: Effort) -> Iterator[Draws]:
    """All draws so far, a quarter more each time."""
    batch = effort.first_sweeps // _BATCHES_PER_CHAIN
    longest_batch = effort.most_sweeps // _BATCHES_PER_CHAIN
    draws = advance(chains, priors, batch * _BATCHES_PER_CHAIN)
    yield draws
    while batch < longest_batch:
        growth = min(ceil(batch / 4), longest_batch - batch)
        draws = draws.followed_by(advance(chains, priors, growth * _BATCHES_PER_CHAIN))
        batch += growth
        yield draws


def split_r_hat(series: Floats) -> float:
    """Of a series shaped [chain, sweep]."""
    halves = series.reshape(2 * len(series), -1)
    within, between = halves.var(axis=1).mean(), halves.mean(axis=1).var(ddof=1)
    if within == 0:
        return 1.0 if between == 0 else np.inf
    return float(np.sqrt(1 - 1 / halves.shape[1] + between / within))


def _tune_boosts(chains: list[Chain], draws: Draws) -> None:
    """Poor boosts cost time, not correctness.

    Mean scores keep their ratios under any boosts, and these keep their scale too, so earlier and
    later draws can be pooled.
    """
    means = draws.scores.mean(axis=(0, 1))
    for chain in chains:
        chain.boosts[:] = 1 / (means.size * means)


def _estimate(draws: Draws, effort: Effort) -> Estimate:
    means = draws.scores.mean(axis=(0, 1))
    log_odds = np.log(means[:, SAME] / means[:, DIFFERENT])
    probabilities = normalised_exp(log_odds)
    # The delta method: each sweep's pull on the log odds, then on the log probabilities.
    relative = draws.scores / means
    pulls = relative[..., SAME] - relative[..., DIFFERENT]
    log_errors = _standard_errors(pulls - (pulls @ probabilities)[..., np.newaxis])
    error = float((probabilities * log_errors).max())
    r_hat = max(map(split_r_hat, [draws.group_counts, *np.moveaxis(pulls, -1, 0)]))
    converged = (
        error <= effort.error
        and log_errors.max() <= effort.log_odds_error
        and r_hat <= effort.r_hat
    )
    return Estimate(log_odds, error, r_hat, bool(converged))


def _standard_errors(series: Floats) -> Floats:
    """By batch means, pooled so that disagreement between chains counts as error."""
    batches = series.reshape(CHAINS * _BATCHES_PER_CHAIN, -1, series.shape[-1]).mean(axis=1)
    return np.asarray(batches.std(axis=0, ddof=1) / np.sqrt(len(batches)))
