"""The sampler's steps for the groups, given α and β."""

import numpy as np

from categorylab_models.compilation import compilable
from categorylab_models.hbm.chain import DIFFERENT, GUEST_OPTION, SAME, Chain
from categorylab_models.hbm.variates import next_index, next_uniform


@compilable
def draw_groups(chain: Chain) -> None:
    """Every item in turn but the guest, which has a step of its own."""
    count, features = chain.items.shape
    sizes, weights, by_size = chain.sizes, chain.weights, chain.size_factors
    for size in range(count):
        denominator = 1.0
        for feature in range(features):
            denominator *= size + chain.alphas[feature]
        by_size[size] = max(size, 1) / denominator
    slots = count
    for item in range(count - 1):
        count_item(chain, item, -1)
        while sizes[slots - 1] == 0:
            slots -= 1
        new_group = first_empty_slot(chain)
        slots = max(slots, new_group + 1)
        for slot in range(slots):
            weight = 0.0
            if sizes[slot] > 0 or slot == new_group:
                weight = by_size[sizes[slot]]
                for feature in range(features):
                    value = _value(chain, item, feature)
                    from_beta = chain.alphas[feature] * chain.betas[feature, value]
                    weight *= chain.counts[slot, feature, value] + from_beta
            weights[slot] = weight
        if item == chain.probe:
            boosts = chain.boosts[chain.choices[GUEST_OPTION]]
            weights[chain.groups[count - 1]] *= boosts[SAME] / boosts[DIFFERENT]
        chain.groups[item] = next_index(chain.source, weights, slots)
        count_item(chain, item, 1)


@compilable
def draw_fresh_counts(chain: Chain) -> None:
    """Take the guest out, and draw which other items had their value from β.

    Given that, β is conjugate. An item's chance depends on the items before it in its group, so
    the counts are built up again in order.
    """
    count, features = chain.items.shape
    chain.sizes[chain.groups[count - 1]] -= 1
    clear_counts(chain)
    for feature in range(features):
        for index in range(chain.fresh.shape[1]):
            chain.fresh[feature, index] = 0
        total = 0
        for item in range(count - 1):
            value = _value(chain, item, feature)
            from_beta = chain.alphas[feature] * chain.betas[feature, value]
            either = from_beta + recount(chain, item, feature)
            is_fresh = next_uniform(chain.source) * either <= from_beta
            chain.fresh[feature, value] += is_fresh
            total += is_fresh
        chain.fresh_totals[feature] = total


@compilable
def first_empty_slot(chain: Chain) -> int:
    slot = 0
    while chain.sizes[slot] > 0:
        slot += 1
    return slot


@compilable
def count_item(chain: Chain, item: int, change: int) -> None:
    counts = chain.counts[chain.groups[item]]
    chain.sizes[chain.groups[item]] += change
    for feature in range(chain.alphas.size):
        counts[feature, _value(chain, item, feature)] += change


@compilable
def clear_counts(chain: Chain) -> None:
    for item in range(len(chain.items)):
        counts = chain.counts[chain.groups[item]]
        for feature in range(chain.alphas.size):
            counts[feature, _value(chain, item, feature)] = 0.0


@compilable
def recount(chain: Chain, item: int, feature: int) -> float:
    """Count an item's value again. Gives how often its group had shown that value so far."""
    counts, value = chain.counts[chain.groups[item], feature], _value(chain, item, feature)
    earlier: float = counts[value]
    counts[value] = earlier + 1
    return earlier


@compilable
def _value(chain: Chain, item: int, feature: int) -> np.uint64:
    """Unsigned, which spares Numba's check for negative indices."""
    return np.uint64(chain.items[item, feature])
