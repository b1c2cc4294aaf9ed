"""Spoils something valid in one place, which reaches further into the code than noise does."""

from hypothesis import settings

SEEDED = settings(max_examples=150, derandomize=True, database=None, deadline=None)
AWKWARD = [
    *(None, True, False, 0, -1, 1, 2, 17, 2**31, 2**63, 10**30, 0.5, -0.0, 1e308, float("nan")),
    *(float("inf"), "", " ", "0", "\0", "a\0b", "\ud800", "=1+1", "{", "<b>", "ü" * 6000),
    *([], [None], [[]], {}, {"": 0}),
]


def damaged(valid, random):
    """A copy of a dictionary or list, with one part replaced, removed or repeated."""
    copy = valid.copy()
    key = random.choice(list(valid) if isinstance(valid, dict) else range(len(valid)))
    part, fate = valid[key], random.random()
    if isinstance(part, dict | list) and part and fate < 0.85:
        copy[key] = damaged(part, random)
    elif fate > 0.95:
        del copy[key]
    elif fate > 0.9 and isinstance(copy, list):
        copy.append(part)
    else:
        copy[key] = random.choice(AWKWARD)
    return copy
