"""Agreement between two groupings of the same items."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from math import comb


def adjusted_rand_index(a: Sequence[Hashable], b: Sequence[Hashable]) -> float:
    """1 for the same grouping under any labels, and 0 on average for unrelated ones.

    The formula is 0 / 0 when both put all items together, or both keep all apart. The groupings
    are then the same, so the index is 1.
    """
    if len(a) != len(b):
        raise ValueError(f"the groupings must cover the same items, not {len(a)} and {len(b)}")
    pairs = comb(len(a), 2)
    in_a, in_b = _pairs_together(a), _pairs_together(b)
    in_both = _pairs_together(zip(a, b, strict=True))
    # Whole numbers up to the last step, so that thresholds such as 0 and 0.5 are met exactly.
    above_chance = 2 * (pairs * in_both - in_a * in_b)
    most_above_chance = pairs * (in_a + in_b) - 2 * in_a * in_b
    return above_chance / most_above_chance if most_above_chance else 1.0


def _pairs_together(labels: Iterable[Hashable]) -> int:
    return sum(comb(size, 2) for size in Counter(labels).values())
