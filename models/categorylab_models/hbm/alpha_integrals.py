"""The integrals over α that a chain needs, each worked out once and then looked up.

Given that n of a feature's values were fresh, α's likelihood is αⁿ over the product of the groups'
rising factorials. So its integral depends only on n, λ and the groups' sizes, which keep coming up.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

import numpy as np

from categorylab_models.compilation import compilable
from categorylab_models.hbm.chain import Chain
from categorylab_models.hbm.priors import ALPHA_NODES, COUNTS, Index, Priors

# In place of a slot, for the groups as they are.
NOBODY_JOINS = COUNTS

_INDEX_BITS = 17
_CAPACITY = 2**19
_MEMO = np.dtype(
    [
        ("used", np.uint64),
        ("index", np.uint64, (2**_INDEX_BITS, 2)),  # A key, and where its integrals start.
        ("integrals", np.float64, (_CAPACITY,)),
        ("terms", np.float64, (ALPHA_NODES,)),  # Working space.
    ],
    align=True,
)
# One record of that type.
Memo: TypeAlias = Any

_spare: list[Memo] = []


@contextmanager
def borrowed_memo() -> Iterator[Memo]:
    """Integrals are a function of their key, so what a memo holds changes only the speed."""
    try:
        memo = _spare.pop()
    except IndexError:
        memo = np.zeros(1, _MEMO)[0]
    yield memo
    _spare.append(memo)


@compilable
def find_integrals(chain: Chain, priors: Priors, memo: Memo, joined: Index) -> np.uint32:
    """Where they start in `memo.integrals`, with one for each n, until the next call.

    They are for the groups with one more item in the slot `joined`.
    """
    key = chain.sizes_key + priors.lambda_keys[chain.lambda_node]
    if joined != NOBODY_JOINS:
        key += priors.growth_keys[chain.sizes[joined]]
    entry = memo.index[key >> np.uint64(64 - _INDEX_BITS)]
    if entry[0] != key:
        entry[1], entry[0] = _integrate(chain, priors, memo, joined), key
    return np.uint32(entry[1])


@compilable
def _integrate(chain: Chain, priors: Priors, memo: Memo, joined: Index) -> int:
    if memo.used > _CAPACITY - COUNTS:
        memo.used = 0
        for place in range(len(memo.index)):
            memo.index[place, 0] = 0
    for node in range(priors.alphas.size):
        memo.terms[node] = priors.alpha_weights[node, chain.lambda_node]
    seated = 0
    # From the smallest group up, so that rounding cannot depend on which slots they are in.
    for size in range(1, chain.items + 2):
        for place in range(chain.group_count + 1):
            if chain.sizes[chain.slots[place]] + (chain.slots[place] == joined) == size:
                seated += size
                for node in range(priors.alphas.size):
                    memo.terms[node] *= priors.over_alpha_rising[size, node]
    start = int(memo.used)
    for fresh in range(seated + 1):
        total = 0.0
        for node in range(priors.alphas.size):
            total += memo.terms[node] * priors.alpha_powers[fresh, node]
        memo.integrals[start + fresh] = total
    memo.used = start + seated + 1
    return start
