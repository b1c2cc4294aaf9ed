"""One feature's likelihood given the groups, with θ, β and α integrated out.

With θ gone, an item that follows k others in its group, r of them with its value v, has probability
(r + α β_v) / (k + α). A feature's likelihood is therefore a polynomial in the α β_v, over a product
of rising factorials of α, and the Dirichlet's moments integrate β out of it term by term.
"""

from typing import NamedTuple

import numpy as np

from categorylab_models.arguments import Floats
from categorylab_models.compilation import compilable
from categorylab_models.hbm.priors import COUNTS, Index, Integers, Priors


class Workspace(NamedTuple):
    repeats: Floats  # [group]
    polynomial: Floats  # [degree]
    coefficients: Floats  # [degree, μ]
    terms: Floats  # [α]
    integrals: Floats  # [λ]


def workspace(priors: Priors) -> Workspace:
    return Workspace(
        repeats=np.zeros(COUNTS),
        polynomial=np.empty(COUNTS),
        coefficients=np.zeros((COUNTS, priors.mus.size)),
        terms=np.empty(priors.alphas.size),
        integrals=np.empty(priors.lambdas.size),
    )


@compilable
def fill_likelihood(
    column: Integers, groups: Integers, priors: Priors, work: Workspace, likelihood: Floats
) -> None:
    """`likelihood` is shaped [λ, μ]. `repeats` and `coefficients` are left as zeros."""
    coefficients, integrals = work.coefficients, work.integrals
    for mu in range(priors.mus.size):
        coefficients[0, mu] = 1.0
    lowest = highest = np.int64(0)
    for value in range(priors.values):
        low, high = _expand(column, value, groups, work.repeats, work.polynomial)
        if high > 0:
            _multiply(coefficients, lowest, highest, work.polynomial, low, high, priors.mu_rising)
            lowest, highest = lowest + low, highest + high

    _find_denominators(groups, priors, work)
    for rate in range(integrals.size):
        for mu in range(priors.mus.size):
            likelihood[rate, mu] = 0.0
    for degree in range(lowest, highest + 1):
        for rate in range(integrals.size):
            integrals[rate] = 0.0
        for node in range(priors.alphas.size):
            term = work.terms[node] * priors.alpha_powers[degree, node]
            for rate in range(integrals.size):
                integrals[rate] += term * priors.alpha_weights[node, rate]
        by_mu = coefficients[degree]
        for mu in range(by_mu.size):
            by_mu[mu] /= priors.total_rising[degree, mu]
        for rate in range(integrals.size):
            integral, row = integrals[rate], likelihood[rate]
            for mu in range(by_mu.size):
                row[mu] += integral * by_mu[mu]
        for mu in range(by_mu.size):
            by_mu[mu] = 0.0


@compilable
def _find_denominators(groups: Integers, priors: Priors, work: Workspace) -> None:
    """`terms` becomes 1 over the product of the groups' rising factorials."""
    for node in range(priors.alphas.size):
        work.terms[node] = 1.0
    for item in range(groups.size):
        work.repeats[groups[item]] += 1
    for item in range(groups.size):
        size = int(work.repeats[groups[item]])
        if size > 0:
            work.repeats[groups[item]] = 0.0
            for node in range(priors.alphas.size):
                work.terms[node] *= priors.over_alpha_rising[size, node]


@compilable
def _expand(
    column: Integers, value: int, groups: Integers, repeats: Floats, polynomial: Floats
) -> tuple[int, int]:
    """Multiply out (r + x) over the items with this value. Gives the lowest and highest degree."""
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
    for item in range(column.size):
        repeats[groups[item]] = 0.0
    return lowest, highest


@compilable
def _multiply(
    product: Floats,
    lowest: Index,
    highest: Index,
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
