"""What the model makes of the items alone: how they group, and which features matter."""

from dataclasses import dataclass

import numpy as np

from categorylab_models.hbm.chain import Chain, start_chain
from categorylab_models.hbm.draws import Draws, advance
from categorylab_models.hbm.evidence import mean_log_alphas
from categorylab_models.hbm.priors import Floats, Integers, Priors
from categorylab_models.hbm.problem import Problem, numbered_groups
from categorylab_models.hbm.sampling import CHAINS, Effort, ever_longer_runs, split_r_hat

_SWEEPS_BEFORE_A_SORT = 300


@dataclass(frozen=True)
class Structure:
    """`groupings` has a row for each grouping visited, the likeliest first.

    `alphas` are geometric means, since α's posterior can have no finite mean.
    """

    groupings: Integers
    probabilities: Floats
    alphas: Floats
    r_hat: float = 1.0
    converged: bool = True

    @property
    def together(self) -> Floats:
        """For each pair of items, the probability that they share a group."""
        rows = [(item == self.groupings.T) @ self.probabilities for item in self.groupings.T]
        return np.array(rows)


def find_structure(
    items: Integers, groups: Integers | None, priors: Priors, seed: np.uint64, effort: Effort
) -> Structure:
    if groups is None and len(items) > 1:
        return _sampled_structure(items, priors, seed, effort)
    known = np.zeros(1, np.int64) if groups is None else groups
    return Structure(known[np.newaxis], np.ones(1), np.exp(mean_log_alphas(items, known, priors)))


def draw_grouping(items: Integers, priors: Priors, seed: np.uint64) -> Integers:
    """One draw from the posterior."""
    if len(items) == 1:
        return np.zeros(1, np.int64)
    chain = chain_over(items, priors, seed, 0)
    advance([chain], priors, _SWEEPS_BEFORE_A_SORT)
    return numbered_groups(chain.groups)


def chain_over(items: Integers, priors: Priors, seed: np.uint64, number: int) -> Chain:
    """With the last item as its only guest, and no boosts, a chain samples the plain posterior."""
    return start_chain(Problem(items[:-1], 0, False, items[-1:], None), priors, seed, number)


def _sampled_structure(
    items: Integers, priors: Priors, seed: np.uint64, effort: Effort
) -> Structure:
    chains = [chain_over(items, priors, seed, number) for number in range(CHAINS)]
    advance(chains, priors, effort.first_sweeps)
    for draws in ever_longer_runs(chains, priors, effort):
        log_alphas = np.log(draws.alphas, dtype=np.float64)
        r_hat = max(map(split_r_hat, [draws.group_counts, *np.moveaxis(log_alphas, -1, 0)]))
        if r_hat <= effort.r_hat:
            break
    alphas = np.exp(log_alphas.mean(axis=(0, 1)))
    return Structure(*_tally(draws), alphas, r_hat, r_hat <= effort.r_hat)


def _tally(draws: Draws) -> tuple[Integers, Floats]:
    visited = [numbered_groups(row) for chain in draws.groups for row in chain.tolist()]
    groupings, visits = np.unique(visited, axis=0, return_counts=True)
    order = np.argsort(-visits, kind="stable")
    return groupings[order], visits[order] / len(visited)
