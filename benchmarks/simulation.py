"""The paper's 540,000 simulated learners: `simulate` against one plain Numba loop.

Run as `python benchmarks/simulation.py`. Compilation is left out of both times. Exits with 1 if
`simulate` is under 3 times as fast or peaks above 500 MB.
"""

import resource
import sys
import time
from itertools import product

from baseline import Timing, baseline

from categorylab_models import simulate
from categorylab_models.parallel import usable_cores

MODELS = ("optimal", "rule", "limited")
# The best feature's predictiveness and the others', in both experiments.
STRUCTURES = [(0.9, 0.9), (0.9, 0.7), (0.9, 0.5), (0.7, 0.7), (0.8, 0.8), (0.9, 0.9)]
CELLS = list(product(STRUCTURES, (4, 10, 16), MODELS))
RUNS = 10_000
REPEATS = 3
LEAST_RATIO = 3
MOST_MEGABYTES = 500


def measure(runs: int) -> Timing:
    start, cpu_start = time.perf_counter(), time.process_time()
    for (best, others), dimensions, model in CELLS:
        simulate(model, [best] + [others] * (dimensions - 1), runs=runs, seed=1)
    return Timing(time.perf_counter() - start, time.process_time() - cpu_start)


def peak_megabytes() -> float:
    bytes_per_unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * bytes_per_unit / 1e6


def main() -> int:
    measure(1)
    fast = min(measure(RUNS) for _ in range(REPEATS))
    plain = min(baseline() for _ in range(REPEATS))
    ratio, megabytes = plain.seconds / fast.seconds, peak_megabytes()
    print(f"{len(CELLS) * RUNS:,} learners, {usable_cores()} cores, best of {REPEATS}")
    for name, result in (("baseline", plain), ("simulate", fast)):
        print(f"{name:<12} {result.seconds:.2f} s ({result.cpu_seconds:.2f} s of CPU)")
    print(f"ratio        {ratio:.1f}× ({plain.cpu_seconds / fast.cpu_seconds:.1f}× by CPU time)")
    print(f"peak memory  {megabytes:.0f} MB")
    return int(ratio < LEAST_RATIO or megabytes > MOST_MEGABYTES)


if __name__ == "__main__":
    sys.exit(main())
