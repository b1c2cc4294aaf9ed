"""Spreading compiled work over the cores.

Plain threads that end with the call: Numba's own thread pools are, depending on which one is
installed, unsafe after a fork or unsafe to enter from two threads.
"""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import chain, islice
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_QUEUED_PER_CORE = 4


def usable_cores() -> int:
    if limit := os.environ.get("NUMBA_NUM_THREADS"):
        return int(limit)
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def map_on_all_cores(function: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
    """Results in order. Only a few items are in hand at once, however many there are."""
    cores, items = usable_cores(), iter(items)
    first = list(islice(items, 2))
    if len(first) < 2:  # Not worth a thread.
        yield from map(function, first)
        return
    pending: deque[Future[Result]] = deque()
    with ThreadPoolExecutor(cores) as pool:
        for item in chain(first, items):
            pending.append(pool.submit(function, item))
            if len(pending) > _QUEUED_PER_CORE * cores:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
