"""The state of one Markov chain over groupings, with θ, β and α integrated out.

An item either copies a feature's value from a member of its group, or draws it fresh from β. Given
how many values were fresh, β and α integrate out, so a chain holds only groups, counts, λ and μ.

Beside the problem's items, a chain holds a guest: one of the options, in the probe's group or
outside it. Each of these cases has a boost, which multiplies its probability. With boosts that even
the cases out, even a very unlikely one is visited often enough to be measured (umbrella sampling).
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from categorylab_models.arguments import MAX_FEATURES
from categorylab_models.compilation import compilable
from categorylab_models.hbm.priors import COUNTS, MAX_VALUES, Index, Integers, Priors
from categorylab_models.hbm.problem import MAX_OPTIONS
from categorylab_models.randomness import CHAIN_STREAM, open_stream, random_bits

SAME, DIFFERENT = range(2)

_MULTIPLIER = np.uint64(6364136223846793005)  # Knuth's.
_ROWS = COUNTS + MAX_OPTIONS
_CELLS = MAX_FEATURES * MAX_VALUES
# A record of fixed size, whose strides the compiler knows. Unsigned fields spare Numba's check for
# negative indices. A row is an item or an option, and a cell is one value of one feature.
CHAIN = np.dtype(
    [
        ("stream", np.uint64),
        ("position", np.int64),
        ("features", np.uint8),
        ("items", np.uint8),  # The options' rows follow the items'.
        ("options", np.uint8),
        ("probe", np.uint8),
        ("guest", np.uint8),  # A row.
        ("lambda_node", np.uint8),
        ("mu_node", np.uint8),
        ("lambda_step", np.int8),
        ("mu_step", np.int8),
        ("group_count", np.uint8),
        ("slots", np.uint8, (COUNTS,)),  # Those that hold a group come first.
        ("sizes", np.uint8, (COUNTS,)),  # [slot]
        ("sizes_key", np.uint64),  # The same for any groups with these sizes.
        ("groups", np.uint8, (_ROWS,)),  # [row]: its slot
        ("cells", np.uint16, (_ROWS, MAX_FEATURES)),
        ("fresh_totals", np.uint8, (MAX_FEATURES,)),
        ("fresh_by_cell", np.uint8, (_CELLS,)),
        ("counts", np.uint8, (COUNTS, _CELLS)),  # [slot, cell]
        ("fresh", np.uint8, (COUNTS, _CELLS)),  # [slot, cell]
        ("boosts", np.float64, (MAX_OPTIONS, 2)),  # [option, SAME or DIFFERENT]
        ("scores", np.float64, (MAX_OPTIONS, 2)),
        # Working space, since the steps cannot allocate.
        ("copy_factors", np.float64, (_ROWS, MAX_FEATURES)),
        ("fresh_factors", np.float64, (_ROWS, MAX_FEATURES)),
        ("weights", np.float64, (MAX_OPTIONS * COUNTS,)),
    ],
    align=True,
)
# One record of that type, which only a kernel can use.
Chain: TypeAlias = Any


@compilable
def start_chain(
    chain: Chain,
    rows: Integers,
    kept: NDArray[np.bool_],
    probe: int,
    priors: Priors,
    seed: np.uint64,
    number: int,
) -> None:
    """`chain` is all zeros. `rows` are the items, of which it takes those `kept`, and the options.

    Chains start by turns from opposite ends, so that R-hat notices when they fail to meet.
    """
    chain.stream = random_bits(open_stream(seed, CHAIN_STREAM), number)
    chain.features, chain.options = rows.shape[1], len(rows) - kept.size
    taken = 0
    for row in range(len(rows)):
        if row == probe:
            chain.probe = taken
        if row >= kept.size or kept[row]:
            for feature in range(chain.features):
                chain.cells[taken, feature] = feature * priors.values + rows[row, feature]
            taken += 1
    chain.items = chain.guest = taken - chain.options
    chain.lambda_node, chain.mu_node = priors.lambdas.size // 2, priors.mus.size // 2
    chain.lambda_step = chain.mu_step = 1
    for slot in range(COUNTS):
        chain.slots[slot] = slot
    for option in range(chain.options):
        chain.boosts[option, SAME] = chain.boosts[option, DIFFERENT] = 1.0
    for row in range(chain.items + 1):
        slot = row if number % 2 == 0 else 0
        add_to_group(chain, priors, row, slot)
        for feature in range(chain.features):
            count_value(chain, slot, feature, chain.cells[row, feature], 1, True)


@compilable
def add_to_group(chain: Chain, priors: Priors, row: Index, slot: Index) -> None:
    chain.groups[row] = slot
    chain.group_count += chain.sizes[slot] == 0
    chain.sizes_key += priors.growth_keys[chain.sizes[slot]]
    chain.sizes[slot] += 1


@compilable
def count_value(
    chain: Chain, slot: Index, feature: int, cell: int, change: int, fresh: bool
) -> None:
    chain.counts[slot, cell] += change
    chain.fresh[slot, cell] += change * fresh
    chain.fresh_by_cell[cell] += change * fresh
    chain.fresh_totals[feature] += change * fresh


@compilable
def next_bits(chain: Chain) -> np.uint64:
    chain.position += 1
    bits: np.uint64 = random_bits(chain.stream, chain.position)
    return bits


@compilable
def next_uniform(chain: Chain) -> float:
    return as_uniform(next_bits(chain))


@compilable
def more_bits(bits: np.uint64) -> np.uint64:
    """A step of a linear congruential generator, for the few draws after one from `next_bits`."""
    return bits * _MULTIPLIER + np.uint64(1)


@compilable
def as_uniform(bits: np.uint64) -> float:
    return float(np.int64(bits >> np.uint64(11))) * 2.0**-53
