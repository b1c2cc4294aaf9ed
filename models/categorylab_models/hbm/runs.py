"""Running chains until they are precise and agree, and what is kept of each sweep."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from categorylab_models.arguments import Floats
from categorylab_models.compilation import compilable, compiled
from categorylab_models.hbm.alpha_integrals import Memo, borrowed_memo
from categorylab_models.hbm.chain import CHAIN, DIFFERENT, SAME, Chain, start_chain
from categorylab_models.hbm.diagnostics import find_means, find_pulls, largest_errors, split_r_hat
from categorylab_models.hbm.effort import Effort
from categorylab_models.hbm.group_steps import draw_group
from categorylab_models.hbm.hyper_steps import move_lambda, move_mu
from categorylab_models.hbm.priors import Integers, Priors
from categorylab_models.hbm.problem import Problem, Subsets

# λ and the groups hold each other back, and a step of λ is cheap.
_ITEMS_PER_LAMBDA = 4


class _Limits(NamedTuple):
    """As in `Effort`."""

    error: float
    log_odds_error: float
    r_hat: float
    negligible: float


class Run(NamedTuple):
    # By subset.
    log_odds: Floats  # [option]
    errors: Floats
    r_hats: Floats
    converged: NDArray[np.bool_]
    # Of the last subset, ending in [chain, sweep]. There is room for the longest run allowed, most
    # of which is never touched.
    scores: Floats  # [option, SAME or DIFFERENT]
    pulls: Floats  # [option]
    group_counts: Floats
    # Only with a lone option.
    lambda_nodes: NDArray[np.uint8]
    mu_nodes: NDArray[np.uint8]
    groups: NDArray[np.uint8]  # [item], the guest last
    fresh_totals: NDArray[np.uint8]  # [feature]


def run_chains(
    problem: Problem, subsets: Subsets, priors: Priors, seed: np.uint64, effort: Effort
) -> Run:
    (items, features), options = problem.items.shape, len(problem.options)
    room = (effort.chains, effort.lengths[-1])
    run = Run(
        log_odds=np.empty((len(subsets), options)),
        errors=np.empty(len(subsets)),
        r_hats=np.empty(len(subsets)),
        converged=np.zeros(len(subsets), bool),
        scores=np.empty((options, 2, *room)),
        pulls=np.empty((options, *room)),
        group_counts=np.empty(room),
        lambda_nodes=np.empty(room, np.uint8),
        mu_nodes=np.empty(room, np.uint8),
        groups=np.empty((items + 1, *room), np.uint8),
        fresh_totals=np.empty((features, *room), np.uint8),
    )
    stages = np.array([*effort.warm_up, *effort.lengths], np.int64)
    limits = _Limits(*(float(getattr(effort, name)) for name in _Limits._fields))
    question = (problem.rows, problem.probe, subsets)
    with borrowed_memo() as memo:
        arguments = (*question, priors, seed, stages, len(effort.warm_up), limits, memo, run)
        compiled("hbm_chains", _run_chains, arguments)(*arguments)
    return run


def _run_chains(
    rows: Integers,
    probe: int,
    subsets: Subsets,
    priors: Priors,
    seed: np.uint64,
    stages: Integers,
    warm_up_stages: int,
    limits: _Limits,
    memo: Memo,
    run: Run,
) -> None:
    """One function, since Numba compiles the steps anew at each level that they pass through."""
    count, means = len(run.group_counts), np.empty((len(run.scores), 2))
    for subset in range(len(subsets)):
        chains = np.zeros(count, CHAIN)
        for number in range(count):
            stream = subset * count + number
            start_chain(chains[number], rows, subsets[subset], probe, priors, seed, stream)
        for stage in range(stages.size):
            sweeps = stages[stage]
            for number in range(count):
                chain = chains[number]
                for sweep in range(stages[stage - 1] if stage > warm_up_stages else 0, sweeps):
                    for item in range(np.int64(chain.items) + 1):
                        draw_group(chain, priors, memo, item)
                        if item % _ITEMS_PER_LAMBDA == 0:
                            move_lambda(chain, priors, memo)
                    move_mu(chain, priors)
                    _record(chain, run, number, sweep)
            find_means(run.scores, sweeps, means)
            if stage >= warm_up_stages and _has_converged(run, subset, sweeps, means, limits):
                break
            _tune_boosts(chains, means)


@compilable
def _record(chain: Chain, run: Run, number: int, sweep: int) -> None:
    for option in range(chain.options):
        run.scores[option, SAME, number, sweep] = chain.scores[option, SAME]
        run.scores[option, DIFFERENT, number, sweep] = chain.scores[option, DIFFERENT]
    run.group_counts[number, sweep] = chain.group_count
    if chain.options == 1:
        run.lambda_nodes[number, sweep] = chain.lambda_node
        run.mu_nodes[number, sweep] = chain.mu_node
        for item in range(len(run.groups)):
            run.groups[item, number, sweep] = chain.groups[item]
        for feature in range(chain.features):
            run.fresh_totals[feature, number, sweep] = chain.fresh_totals[feature]


@compilable
def _has_converged(run: Run, subset: int, sweeps: int, means: Floats, limits: _Limits) -> bool:
    """Also records the subset's answer so far."""
    find_pulls(run.scores, sweeps, means, run.pulls)
    error, log_error = largest_errors(run.pulls, sweeps, means)
    r_hat = split_r_hat(run.group_counts, sweeps)
    best = total = 0.0
    for option in range(len(means)):
        odds = means[option, SAME] / means[option, DIFFERENT]
        run.log_odds[subset, option] = math.log(odds)
        best, total = max(best, odds), total + odds
        r_hat = max(r_hat, split_r_hat(run.pulls[option], sweeps))
    precise = error <= limits.error and log_error <= limits.log_odds_error
    converged = (precise and r_hat <= limits.r_hat) or 1 - best / total < limits.negligible
    run.errors[subset], run.r_hats[subset], run.converged[subset] = error, r_hat, converged
    return converged


@compilable
def _tune_boosts(chains: NDArray[Any], means: Floats) -> None:
    """Poor boosts cost time, not correctness. A lone option gets none: it is just another item.

    Mean scores keep their ratios under any boosts, and these keep their scale too, so earlier and
    later draws can be pooled.
    """
    for option in range(len(means) if len(means) > 1 else 0):
        for number in range(chains.size):
            chains[number].boosts[option, SAME] = 1 / (means.size * means[option, SAME])
            chains[number].boosts[option, DIFFERENT] = 1 / (means.size * means[option, DIFFERENT])
