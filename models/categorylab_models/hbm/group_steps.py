"""The sampler's step for the groups: an item leaves its group, and chooses one anew."""

import numpy as np

from categorylab_models.compilation import compilable
from categorylab_models.hbm.alpha_integrals import NOBODY_JOINS, Memo, find_integrals
from categorylab_models.hbm.chain import (
    DIFFERENT,
    SAME,
    Chain,
    add_to_group,
    as_uniform,
    count_value,
    more_bits,
    next_bits,
    next_uniform,
)
from categorylab_models.hbm.priors import Index, Priors


@compilable
def draw_group(chain: Chain, priors: Priors, memo: Memo, item: int) -> None:
    """The item after the last is the guest, and any option may come back in its place."""
    is_guest = item == chain.items
    _leave(chain, priors, np.int64(chain.guest) if is_guest else item)
    places = chain.group_count + 1  # Each group, and a new one.
    candidates = chain.options if is_guest else 1
    for candidate in range(candidates):
        _weigh(chain, priors, memo, item + candidate, candidate * places)
    if is_guest:
        _score_and_boost(chain)
    elif item == chain.probe:
        boosts = chain.boosts[chain.guest - chain.items]
        chain.weights[_place_of(chain, chain.guest)] *= boosts[SAME] / boosts[DIFFERENT]
    row, place = item, _drawn_index(chain, candidates * places)
    if is_guest:
        row, place = item + place // places, place % places
        chain.guest = row
    _join(chain, priors, memo, row, np.int64(chain.slots[place]))


@compilable
def _leave(chain: Chain, priors: Priors, row: Index) -> None:
    """A fresh value that others copied stays behind with them."""
    slot, bits = np.int64(chain.groups[row]), next_bits(chain)
    for feature in range(chain.features):
        cell = chain.cells[row, feature]
        chance = priors.uncopied_chances[chain.counts[slot, cell], chain.fresh[slot, cell]]
        count_value(chain, slot, feature, cell, -1, as_uniform(bits) < chance)
        bits = more_bits(bits)
    chain.sizes[slot] -= 1
    chain.sizes_key -= priors.growth_keys[chain.sizes[slot]]
    if chain.sizes[slot] == 0:
        chain.group_count -= 1
        chain.slots[_place_of(chain, row)] = chain.slots[chain.group_count]
        chain.slots[chain.group_count] = slot


@compilable
def _weigh(chain: Chain, priors: Priors, memo: Memo, row: Index, first: int) -> None:
    """From weights[first] on: the probability of the row's values and of its joining each place."""
    mu, before = priors.mus[chain.mu_node], find_integrals(chain, priors, memo, NOBODY_JOINS)
    for feature in range(chain.features):
        # β's mean for the value is share / total.
        share = chain.fresh_by_cell[chain.cells[row, feature]] + mu
        total = chain.fresh_totals[feature] + priors.values * mu
        scale = 1 / (total * memo.integrals[before + chain.fresh_totals[feature]])
        chain.copy_factors[row, feature] = scale * total
        chain.fresh_factors[row, feature] = scale * share
    for place in range(chain.group_count + 1):
        slot = np.int64(chain.slots[place])
        after = find_integrals(chain, priors, memo, slot)
        weight = max(float(chain.sizes[slot]), 1.0)
        for feature in range(chain.features):
            copied, fresh = _value_chances(chain, memo, after, row, slot, feature)
            weight *= copied + fresh
        chain.weights[first + place] = weight


@compilable
def _join(chain: Chain, priors: Priors, memo: Memo, row: Index, slot: Index) -> None:
    after, bits = find_integrals(chain, priors, memo, slot), next_bits(chain)
    for feature in range(chain.features):
        copied, fresh = _value_chances(chain, memo, after, row, slot, feature)
        is_fresh = as_uniform(bits) * (copied + fresh) <= fresh
        count_value(chain, slot, feature, chain.cells[row, feature], 1, is_fresh)
        bits = more_bits(bits)
    add_to_group(chain, priors, row, slot)


@compilable
def _value_chances(
    chain: Chain, memo: Memo, after: np.uint32, row: Index, slot: Index, feature: int
) -> tuple[float, float]:
    """The chances of copying the row's value from the group, and of drawing it fresh."""
    matches = chain.counts[slot, chain.cells[row, feature]]
    place = after + chain.fresh_totals[feature]
    return (
        matches * chain.copy_factors[row, feature] * memo.integrals[place],
        chain.fresh_factors[row, feature] * memo.integrals[place + 1],
    )


@compilable
def _score_and_boost(chain: Chain) -> None:
    """A case's score is its chance divided by its boost.

    The ratio of an option's two mean scores is the odds that it belongs with the probe.
    """
    places, with_probe = chain.group_count + 1, _place_of(chain, chain.probe)
    total = 0.0
    for option in range(chain.options):
        chain.scores[option, SAME] = chain.scores[option, DIFFERENT] = 0.0
        for place in range(places):
            case, index = SAME if place == with_probe else DIFFERENT, option * places + place
            chain.scores[option, case] += chain.weights[index]
            chain.weights[index] *= chain.boosts[option, case]
            total += chain.weights[index]
    for option in range(chain.options):
        chain.scores[option, SAME] /= total
        chain.scores[option, DIFFERENT] /= total


@compilable
def _place_of(chain: Chain, row: Index) -> int:
    place = 0
    while chain.slots[place] != chain.groups[row]:
        place += 1
    return place


@compilable
def _drawn_index(chain: Chain, count: int) -> int:
    """One of the first `count` indices, in proportion to its weight."""
    total = 0.0
    for index in range(count):
        total = chain.weights[index] = total + chain.weights[index]
    threshold = next_uniform(chain) * total
    # Counting has no branch to mispredict, which makes it faster than stopping early.
    chosen = 0
    for index in range(count - 1):
        chosen += chain.weights[index] <= threshold
    return chosen
