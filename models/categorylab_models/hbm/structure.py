"""What the model makes of the items alone: how they group, and which features matter."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from categorylab_models.arguments import Floats
from categorylab_models.hbm.diagnostics import split_r_hat
from categorylab_models.hbm.effort import Effort
from categorylab_models.hbm.evidence import mean_log_alphas
from categorylab_models.hbm.priors import Integers, Priors
from categorylab_models.hbm.problem import Problem, numbered_groups
from categorylab_models.hbm.runs import Run, run_chains

# With its warm-up, about 400 sweeps.
_BEFORE_A_SORT = Effort(256, 256, chains=1)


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
    return numbered_groups(run_over(items, priors, seed, _BEFORE_A_SORT).groups[:, 0, -1].tolist())


def run_over(items: Integers, priors: Priors, seed: np.uint64, effort: Effort) -> Run:
    """With the last item as its only guest, a chain samples the plain posterior."""
    problem = Problem(items[:-1], 0, False, items[-1:], None)
    return run_chains(problem, problem.subsets(), priors, seed, effort)


def _sampled_structure(
    items: Integers, priors: Priors, seed: np.uint64, effort: Effort
) -> Structure:
    sweeps = effort.first_sweeps
    while True:
        length = replace(effort, first_sweeps=sweeps, most_sweeps=sweeps)
        run = run_over(items, priors, seed, length)
        log_alphas = np.array(
            [each @ np.log(priors.alphas) for each in alpha_posteriors(run, priors)]
        )
        r_hat = max(split_r_hat(each, each.shape[1]) for each in [run.group_counts, *log_alphas])
        if r_hat <= effort.r_hat or sweeps == effort.most_sweeps:
            alphas = np.exp(log_alphas.mean(axis=(1, 2)))
            return Structure(*_tally(run), alphas, float(r_hat), bool(r_hat <= effort.r_hat))
        sweeps = min(2 * sweeps, effort.most_sweeps)


def alpha_posteriors(run: Run, priors: Priors) -> Iterator[Floats]:
    """For each feature, given each sweep's state: [chain, sweep, α]."""
    terms = priors.alpha_weights.T[run.lambda_nodes]
    for slot in range(run.groups.max() + 1):
        terms *= priors.over_alpha_rising[(run.groups == slot).sum(axis=0)]
    for fresh in run.fresh_totals:
        weights = terms * priors.alpha_powers[fresh]
        yield weights / weights.sum(axis=-1, keepdims=True)


def _tally(run: Run) -> tuple[Integers, Floats]:
    visited = [numbered_groups(row) for chain in run.groups.T for row in chain.tolist()]
    groupings, visits = np.unique(visited, axis=0, return_counts=True)
    order = np.argsort(-visits, kind="stable")
    return groupings[order], visits[order] / len(visited)
