"""The joint probability of a grouping and the items, with θ, β, α, λ and μ integrated out.

With θ gone, an item that follows k others in its group, r of them with its value v, has probability
(r + α β_v) / (k + α). A feature's likelihood is therefore a polynomial in the α β_v, over a product
of rising factorials of α, and the Dirichlet's moments integrate β out of it term by term.
"""

import numpy as np

from categorylab_models.compilation import compilable, compiled
from categorylab_models.hbm.priors import Floats, Integers, Priors

# Few enough for the intermediate arrays to stay in the processor's cache.
_GROUPINGS_PER_BATCH = 24


def log_joint(items: Integers, groupings: Integers, priors: Priors) -> Floats:
    """One number for each row of `groupings`, up to a constant that depends on the item count."""
    logs = []
    for first in range(0, len(groupings), _GROUPINGS_PER_BATCH):
        batch = groupings[first : first + _GROUPINGS_PER_BATCH]
        likelihoods = _feature_likelihoods(items, batch, priors, priors.alpha_weights)
        scales = likelihoods.max(axis=(2, 3), keepdims=True)
        likelihoods /= scales
        evidence = likelihoods.prod(axis=1) @ priors.mu_weights @ priors.lambda_weights
        logs.append(np.log(evidence) + np.log(scales).sum(axis=(1, 2, 3)))
    # The Chinese restaurant process with γ = 1 gives each group (size − 1)!.
    log_factorials = np.log(np.maximum(np.arange(-1, len(items)), 1)).cumsum()
    return np.asarray(np.concatenate(logs) + log_factorials[_sizes(groupings)].sum(axis=1))


def mean_log_alphas(items: Integers, groups: Integers, priors: Priors) -> Floats:
    """Each feature's posterior mean of log α, given the groups."""
    log_weighted = np.log(priors.alphas) * priors.alpha_weights
    plain, weighted = (
        _feature_likelihoods(items, groups[np.newaxis], priors, weights)[0]
        for weights in (priors.alpha_weights, log_weighted)
    )
    posterior = np.outer(priors.lambda_weights, priors.mu_weights)
    posterior *= (plain / plain.max(axis=(1, 2), keepdims=True)).prod(axis=0)
    return np.asarray((weighted / plain * posterior).sum(axis=(1, 2)) / posterior.sum())


def _sizes(groupings: Integers) -> Integers:
    return np.asarray((groupings[..., np.newaxis] == np.arange(groupings.max() + 1)).sum(axis=1))


def _feature_likelihoods(
    items: Integers, groupings: Integers, priors: Priors, alpha_weights: Floats
) -> Floats:
    """Shaped [grouping, feature, λ, μ]."""
    degrees = len(items) + 1
    coefficients = np.zeros((len(groupings), items.shape[1], degrees, priors.mus.size))
    arguments = (items, groupings, priors, coefficients)
    compiled("hbm_coefficients", _fill_coefficients, arguments)(*arguments)
    denominators = priors.alpha_rising[_sizes(groupings)].prod(axis=1)
    terms = priors.alpha_powers[:degrees].T / denominators[..., np.newaxis]
    return np.asarray((alpha_weights @ terms)[:, np.newaxis] @ coefficients)


def _fill_coefficients(
    items: Integers, groupings: Integers, priors: Priors, coefficients: Floats
) -> None:
    """coefficients[grouping, feature, n, μ] becomes the numerator's coefficient of αⁿ."""
    polynomial = np.empty(len(items) + 1)
    repeats = np.empty(len(items))
    for row in range(len(groupings)):
        for feature in range(items.shape[1]):
            product = coefficients[row, feature]
            for mu in range(product.shape[1]):
                product[0, mu] = 1.0
            lowest = highest = 0
            for value in range(priors.values):
                low, high = _expand(items[:, feature], value, groupings[row], repeats, polynomial)
                if high > 0:
                    _multiply(product, lowest, highest, polynomial, low, high, priors.mu_rising)
                    lowest, highest = lowest + low, highest + high
            for degree in range(lowest, highest + 1):
                for mu in range(product.shape[1]):
                    product[degree, mu] /= priors.total_rising[degree, mu]


@compilable
def _expand(
    column: Integers, value: int, groups: Integers, repeats: Floats, polynomial: Floats
) -> tuple[int, int]:
    """Multiply out (r + x) over the items with this value. Gives the lowest and highest degree."""
    for group in range(repeats.size):
        repeats[group] = 0.0
    polynomial[0] = 1.0
    lowest = highest = 0
    for item in range(column.size):
        if column[item] == value:
            earlier = repeats[groups[item]]
            repeats[groups[item]] += 1
            lowest += earlier == 0
            highest += 1
            polynomial[highest] = 0.0
            for degree in range(highest, 0, -1):
                polynomial[degree] = earlier * polynomial[degree] + polynomial[degree - 1]
            polynomial[0] *= earlier
    return lowest, highest


@compilable
def _multiply(
    product: Floats,
    lowest: int,
    highest: int,
    polynomial: Floats,
    low: int,
    high: int,
    moments: Floats,
) -> None:
    """Multiply by the polynomial, xⁿ weighted by moments[n]. In place, because `low` is over 0."""
    for source in range(highest, lowest - 1, -1):
        terms = product[source]
        for degree in range(low, high + 1):
            target, coefficient = product[source + degree], polynomial[degree]
            for mu in range(terms.size):
                target[mu] += terms[mu] * coefficient * moments[degree, mu]
        for mu in range(terms.size):
            terms[mu] = 0.0
