"""The state of one Markov chain over groupings.

Beside the problem's items, a chain holds a guest: one of the options, in the probe's group or
outside it. Each of these cases has a boost, which multiplies its probability. With boosts that even
the cases out, even a very unlikely one is visited often enough to be measured (umbrella sampling).
"""

from typing import NamedTuple

import numpy as np

from categorylab_models.hbm.priors import Floats, Integers, Priors
from categorylab_models.hbm.problem import Problem
from categorylab_models.hbm.variates import Source
from categorylab_models.randomness import CHAIN_STREAM, open_stream, random_bits

SAME, DIFFERENT = range(2)
LAMBDA_NODE, MU_NODE, GUEST_OPTION = range(3)


class Chain(NamedTuple):
    """Arrays that the kernel changes in place. Groups sit in slots, some of them empty."""

    source: Source
    probe: int
    options: Integers  # [option, feature]
    boosts: Floats  # [option, SAME or DIFFERENT]
    items: Integers  # [item, feature], the guest last
    groups: Integers  # [item]
    sizes: Integers  # [slot]
    counts: Floats  # [slot, feature, value]
    fresh: Integers  # [feature, value]: how many items drew the value from β, not from their group
    fresh_totals: Integers  # [feature]
    alphas: Floats  # [feature]
    betas: Floats  # [feature, value]
    choices: Integers  # [LAMBDA_NODE, MU_NODE or GUEST_OPTION]
    # Working space, since the steps cannot allocate.
    size_terms: Floats  # [α]: 1 over the product of the groups' rising factorials
    alpha_likelihoods: Floats  # [feature, α]
    copy_chances: Floats  # [size, feature]: the mean of 1 / (size + α)
    mean_betas: Floats  # [feature]
    size_factors: Floats  # [size]
    weights: Floats


def start_chain(problem: Problem, priors: Priors, seed: np.uint64, number: int) -> Chain:
    """Chains start by turns from opposite ends, so that R-hat notices when they fail to meet."""
    items = np.vstack([problem.items, problem.options[0]])
    count, features = items.shape
    apart = number % 2 == 0
    groups = np.arange(count) if apart else np.zeros(count, np.int64)
    counts = np.zeros((count, features, priors.values))
    np.add.at(counts, (groups[:, np.newaxis], np.arange(features), items), 1)
    with np.errstate(over="ignore"):
        stream = random_bits(open_stream(seed, CHAIN_STREAM), np.int64(number))
    return Chain(
        source=np.array([stream, 0], np.uint64),
        probe=problem.probe,
        options=problem.options,
        boosts=np.ones((len(problem.options), 2)),
        items=items,
        groups=groups,
        sizes=np.bincount(groups, minlength=count),
        counts=counts,
        fresh=np.empty((features, priors.values), np.int64),
        fresh_totals=np.empty(features, np.int64),
        alphas=np.empty(features),
        betas=np.full((features, priors.values), 1 / priors.values),
        choices=np.array([priors.lambdas.size // 2, priors.mus.size // 2, 0], np.int64),
        size_terms=np.empty(priors.alphas.size),
        alpha_likelihoods=np.empty((features, priors.alphas.size)),
        copy_chances=np.zeros((count, features)),
        mean_betas=np.empty(features),
        size_factors=np.empty(count),
        weights=np.empty(max(count * len(problem.options), priors.alphas.size)),
    )
