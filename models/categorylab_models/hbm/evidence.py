"""The joint probability of a grouping and the items, with θ, β, α, λ and μ integrated out.

A feature's likelihood depends only on the groups' sizes and on how each value is spread over the
groups, whatever the value and the groups are called. Most of these patterns come up again and
again, so each is worked out once.
"""

import math

import numpy as np
from numpy.typing import NDArray

from categorylab_models.arguments import Floats
from categorylab_models.compilation import compilable, compiled
from categorylab_models.hbm.likelihood import Workspace, fill_likelihood, workspace
from categorylab_models.hbm.priors import COUNTS, MAX_VALUES, Integers, Priors
from categorylab_models.randomness import random_bits

# In a grouping, for an item that is left out.
ABSENT = -1

_PATTERNS_KEPT = 1024


def log_joint(items: Integers, groupings: Integers, priors: Priors) -> Floats:
    """One number for each row of `groupings`, up to a constant that depends on the item count."""
    logs = np.empty(len(groupings))
    arguments = (items, groupings, priors, workspace(priors), logs)
    compiled("hbm_evidence", _fill_log_joints, arguments)(*arguments)
    return logs


def mean_log_alphas(items: Integers, groups: Integers, priors: Priors) -> Floats:
    """Each feature's posterior mean of log α, given the groups."""
    log_weighted = np.log(priors.alphas)[:, np.newaxis] * priors.alpha_weights
    plain, weighted = np.empty((2, items.shape[1], priors.lambdas.size, priors.mus.size))
    for grids, rule in ((plain, priors), (weighted, priors._replace(alpha_weights=log_weighted))):
        for column, grid in zip(items.T.copy(), grids, strict=True):
            arguments = (column, groups, rule, workspace(priors), grid)
            compiled("hbm_likelihood", fill_likelihood, arguments)(*arguments)
    posterior = np.outer(priors.lambda_weights, priors.mu_weights)
    posterior *= (plain / plain.max(axis=(1, 2), keepdims=True)).prod(axis=0)
    # Where a likelihood underflows, the posterior is 0 too.
    means = np.divide(weighted, plain, out=np.zeros_like(plain), where=plain > 0)
    return np.asarray((means * posterior).sum(axis=(1, 2)) / posterior.sum())


def _fill_log_joints(
    items: Integers, groupings: Integers, priors: Priors, work: Workspace, logs: Floats
) -> None:
    lambdas, mus = priors.lambdas.size, priors.mus.size
    keys, log_scales = np.zeros(_PATTERNS_KEPT, np.uint64), np.empty(_PATTERNS_KEPT)
    likelihoods, product = np.empty((_PATTERNS_KEPT, lambdas * mus)), np.empty(lambdas * mus)
    columns, groups = np.empty((items.shape[1], COUNTS), np.int64), np.empty(COUNTS, np.int64)
    counts, value_keys = np.zeros((COUNTS, MAX_VALUES), np.int64), np.zeros(MAX_VALUES, np.uint64)
    for row in range(len(groupings)):
        count = 0
        for item in range(len(items)):
            if groupings[row, item] != ABSENT:
                groups[count] = groupings[row, item]
                for feature in range(len(columns)):
                    columns[feature, count] = items[item, feature]
                count += 1
        sizes_key, logs[row] = _sizes_key_and_log_prior(groups[:count], priors, counts)
        for node in range(product.size):
            product[node] = 1.0
        for feature in range(len(columns)):
            column = columns[feature, :count]
            key = sizes_key + _pattern_key(column, groups, priors, counts, value_keys)
            place = key % np.uint64(_PATTERNS_KEPT)
            likelihood = likelihoods[place]
            if keys[place] != key:
                fill_likelihood(column, groups[:count], priors, work, likelihood.reshape(-1, mus))
                keys[place], log_scales[place] = key, _rescale(likelihood)
            logs[row] += log_scales[place]
            for node in range(product.size):
                product[node] *= likelihood[node]
        logs[row] += math.log(_prior_mean(product, priors))


@compilable
def _sizes_key_and_log_prior(
    groups: Integers, priors: Priors, counts: Integers
) -> tuple[np.uint64, float]:
    """The Chinese restaurant process with γ = 1 gives each group (size − 1)!."""
    key, prior = np.uint64(0), 1.0
    for item in range(groups.size):
        size = counts[groups[item], 0]
        counts[groups[item], 0] = size + 1
        key, prior = key + priors.growth_keys[size], prior * max(size, 1)
    for item in range(groups.size):
        counts[groups[item], 0] = 0
    return key, math.log(prior)


@compilable
def _pattern_key(
    column: Integers,
    groups: Integers,
    priors: Priors,
    counts: Integers,
    value_keys: NDArray[np.uint64],
) -> np.uint64:
    for item in range(column.size):
        value_keys[column[item]] += priors.growth_keys[counts[groups[item], column[item]]]
        counts[groups[item], column[item]] += 1
    for item in range(column.size):
        counts[groups[item], column[item]] = 0
    key = np.uint64(0)
    for value in range(priors.values):
        key += random_bits(value_keys[value], 0)
        value_keys[value] = 0
    return key


@compilable
def _rescale(likelihood: Floats) -> float:
    """So that a product of them cannot underflow. Gives the log of what it was divided by."""
    largest = 0.0
    for node in range(likelihood.size):
        largest = max(largest, likelihood[node])
    for node in range(likelihood.size):
        likelihood[node] *= 1 / largest
    return math.log(largest)


@compilable
def _prior_mean(product: Floats, priors: Priors) -> float:
    mean, mus = 0.0, priors.mus.size
    for rate in range(priors.lambdas.size):
        row, given_rate = product[rate * mus :], 0.0
        for mu in range(mus):
            given_rate += row[mu] * priors.mu_weights[mu]
        mean += given_rate * priors.lambda_weights[rate]
    return mean
