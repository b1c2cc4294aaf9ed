"""The sampler's step for the guest: which option it is, and which group it joins.

α and β are integrated out here. β's share for a value that no item has is often tiny, and with a
drawn β an option that has such a value could seldom come in.
"""

from categorylab_models.compilation import compilable
from categorylab_models.hbm.chain import DIFFERENT, GUEST_OPTION, LAMBDA_NODE, MU_NODE, SAME, Chain
from categorylab_models.hbm.group_steps import count_item, first_empty_slot
from categorylab_models.hbm.parameter_steps import dot, find_size_terms
from categorylab_models.hbm.priors import Floats, Priors
from categorylab_models.hbm.variates import next_index, next_uniform


@compilable
def draw_guest(chain: Chain, priors: Priors, scores: Floats) -> None:
    """scores[option, SAME or DIFFERENT] becomes the chance of that case, divided by its boost.

    The ratio of an option's two mean scores is the odds that it belongs with the probe.
    """
    _find_copy_chances(chain, priors)
    slots, new_group = chain.sizes.size, first_empty_slot(chain)
    total = 0.0
    for option in range(len(chain.options)):
        _find_mean_betas(chain, priors, option)
        scores[option, SAME] = scores[option, DIFFERENT] = 0.0
        for slot in range(slots):
            weight = 0.0
            if chain.sizes[slot] > 0 or slot == new_group:
                weight = max(chain.sizes[slot], 1)
                for feature in range(chain.alphas.size):
                    copied, fresh = _value_chances(chain, option, slot, feature)
                    weight *= copied + fresh
                case = SAME if slot == chain.groups[chain.probe] else DIFFERENT
                scores[option, case] += weight
                weight *= chain.boosts[option, case]
                total += weight
            chain.weights[option * slots + slot] = weight
    for option in range(len(chain.options)):
        scores[option, SAME] /= total
        scores[option, DIFFERENT] /= total
    drawn = next_index(chain.source, chain.weights, len(chain.options) * slots)
    _admit(chain, priors, drawn // slots, drawn % slots)


@compilable
def _admit(chain: Chain, priors: Priors, option: int, slot: int) -> None:
    guest = len(chain.items) - 1
    chain.choices[GUEST_OPTION], chain.groups[guest] = option, slot
    _find_mean_betas(chain, priors, option)
    for feature in range(chain.alphas.size):
        value = chain.items[guest, feature] = chain.options[option, feature]
        copied, fresh = _value_chances(chain, option, slot, feature)
        is_fresh = next_uniform(chain.source) * (copied + fresh) <= fresh
        chain.fresh[feature, value] += is_fresh
        chain.fresh_totals[feature] += is_fresh
    count_item(chain, guest, 1)


@compilable
def _value_chances(chain: Chain, option: int, slot: int, feature: int) -> tuple[float, float]:
    """The chances of getting the option's value from the group, and from β."""
    size = chain.sizes[slot]
    copy = chain.copy_chances[size, feature]
    matches = chain.counts[slot, feature, chain.options[option, feature]]
    return matches * copy, (1 - size * copy) * chain.mean_betas[feature]


@compilable
def _find_mean_betas(chain: Chain, priors: Priors, option: int) -> None:
    mu = priors.mus[chain.choices[MU_NODE]]
    for feature in range(chain.alphas.size):
        fresh = chain.fresh[feature, chain.options[option, feature]]
        total = chain.fresh_totals[feature]
        chain.mean_betas[feature] = (fresh + mu) / (total + priors.values * mu)


@compilable
def _find_copy_chances(chain: Chain, priors: Priors) -> None:
    """The chance that a newcomer to a group copies its value from one particular member."""
    find_size_terms(chain, priors)
    prior = priors.alpha_weights[chain.choices[LAMBDA_NODE]]
    for feature in range(chain.alphas.size):
        posterior = chain.alpha_likelihoods[feature]
        powers = priors.alpha_powers[chain.fresh_totals[feature]]
        for node in range(posterior.size):
            posterior[node] = powers[node] * chain.size_terms[node] * prior[node]
        scale = 1 / dot(posterior, priors.alpha_powers[0])
        for slot in range(chain.sizes.size):
            size = chain.sizes[slot]
            if size > 0:
                chance = dot(posterior, priors.alpha_reciprocals[size]) * scale
                chain.copy_chances[size, feature] = chance
