"""The time and memory that other processes take over a piece of work."""

import threading
import time
from collections.abc import Callable, Generator
from contextlib import suppress
from itertools import count
from typing import NamedTuple

import psutil

_SAMPLE_SECONDS = 0.02
# Finding a process's children costs far more than reading their sizes.
_SAMPLES_PER_SEARCH = 15


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    # Of the largest process.
    megabytes: float
    remark: str = ""


# The cold run, and then warm ones.
Runs = Generator[Run, None, None]


def measure(pid: int, work: Callable[[], object]) -> Run:
    """Memory is that of `pid` and its descendants."""
    done, turns, sizes, family = threading.Event(), count(1), [0], _family(pid)

    def sample() -> None:
        for process in family:
            with suppress(psutil.Error):
                sizes.append(process.memory_info().rss)

    def watch() -> None:
        while not done.wait(_SAMPLE_SECONDS):
            if next(turns) % _SAMPLES_PER_SEARCH == 0:
                family[:] = _family(pid)
            sample()

    watcher, cpu = threading.Thread(target=watch), cpu_seconds()
    watcher.start()
    start = time.perf_counter()
    try:
        work()
        seconds = time.perf_counter() - start
    finally:
        done.set()
        watcher.join()
    sample()
    return Run(seconds, cpu_seconds() - cpu, max(sizes) / 1e6)


def cpu_seconds() -> float:
    """So far, of all the processes that this one has started, ended or not."""
    own = psutil.Process()
    total = sum(own.cpu_times()[2:4])
    for process in own.children(recursive=True):
        with suppress(psutil.Error):
            total += sum(process.cpu_times()[:4])
    return total


def _family(pid: int) -> list[psutil.Process]:
    with suppress(psutil.Error):
        root = psutil.Process(pid)
        return [root, *root.children(recursive=True)]
    return []
