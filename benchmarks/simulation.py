"""The paper's 540,000 simulated learners: `simulate` against one plain Numba loop.

Run as `python benchmarks/simulation.py`. Compilation is left out of both times. Exits with 1 if
`simulate` is under 3 times as fast or peaks above 500 MB.
"""

import resource
import runpy
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from categorylab_models import simulate
from categorylab_models.parallel import usable_cores

MODELS = ("optimal", "rule", "limited")
RUNS = 10_000
REPEATS = 3
LEAST_RATIO = 3
MOST_MEGABYTES = 500

BASELINE = runpy.run_path(str(Path(__file__).parent / "baselines" / "plain_simulation.py"))
CELLS = [
    (model, np.array([best] + [others] * (dimensions - 1)))
    for best, others in BASELINE["STRUCTURES"]
    for dimensions in (4, 10, 16)
    for model in MODELS
]

Simulator = Callable[[str, NDArray[np.float64], int], NDArray[np.float64]]


class Measurement(NamedTuple):
    seconds: float
    cpu_seconds: float
    curves: NDArray[np.float64]


def ours(model: str, predictiveness: NDArray[np.float64], runs: int) -> NDArray[np.float64]:
    return simulate(model, predictiveness, runs=runs, seed=1)


def baseline(model: str, predictiveness: NDArray[np.float64], runs: int) -> NDArray[np.float64]:
    return np.asarray(BASELINE["block_accuracy"](BASELINE[model.upper()], predictiveness, runs))


def measure_once(simulator: Simulator) -> Measurement:
    start, cpu_start = time.perf_counter(), time.process_time()
    curves = np.array([simulator(model, predictiveness, RUNS) for model, predictiveness in CELLS])
    return Measurement(time.perf_counter() - start, time.process_time() - cpu_start, curves)


def measure(simulator: Simulator) -> Measurement:
    for model in MODELS:
        simulator(model, np.ones(4), 1)
    return min((measure_once(simulator) for _ in range(REPEATS)), key=lambda run: run.seconds)


def peak_megabytes() -> float:
    bytes_per_unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * bytes_per_unit / 1e6


def main() -> int:
    fast = measure(ours)
    megabytes = peak_megabytes()  # Before the baseline has run in this process.
    plain = measure(baseline)
    ratio = plain.seconds / fast.seconds
    print(f"{len(CELLS) * RUNS:,} learners, {usable_cores()} cores, best of {REPEATS}")
    for name, result in (("baseline", plain), ("simulate", fast)):
        print(f"{name:<12} {result.seconds:.2f} s ({result.cpu_seconds:.2f} s of CPU)")
    print(f"ratio        {ratio:.1f}× ({plain.cpu_seconds / fast.cpu_seconds:.1f}× by CPU time)")
    print(f"peak memory  {megabytes:.0f} MB")
    print(f"the curves differ by at most {np.abs(fast.curves - plain.curves).max():.4f}")
    return int(ratio < LEAST_RATIO or megabytes > MOST_MEGABYTES)


if __name__ == "__main__":
    sys.exit(main())
