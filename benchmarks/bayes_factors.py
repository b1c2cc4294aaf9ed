"""All Bayes factors and estimates of a study the size of Experiment 1, and of one 10 times that.

Run as `python benchmarks/bayes_factors.py`. Compilation is left out of all times. Exits with 1 if
they take over a quarter of the plain simulation's time, or grow faster than the participants.
"""

import sys
import time
from itertools import product

import numpy as np
import pandas as pd
from baseline import baseline

from categorylab_models import simulate_runs
from categorylab_models.statistics import bayes_factors

OTHER_FEATURES = {"all": 0.9, "intermediate": 0.7, "single": 0.5}
PARTICIPANTS = 886
GROWTH = 10
REPEATS = 3
LARGEST_SHARE = 0.25


def simulated_study(participants: int) -> pd.DataFrame:
    cells = list(product(OTHER_FEATURES, (4, 10, 16), (False, True)))
    rows = []
    for cell, people in enumerate(np.array_split(np.arange(participants), len(cells))):
        structure, dimensions, _ = cells[cell]
        predictiveness = [0.9] + [OTHER_FEATURES[structure]] * (dimensions - 1)
        runs = simulate_runs("limited", predictiveness, runs=people.size, seed=cell)
        rows += [
            (people[run], *cells[cell], block + 1, accuracy)
            for (run, block), accuracy in np.ndenumerate(runs)
        ]
    columns = ["participant", "structure", "dimensions", "timer", "block", "accuracy"]
    return pd.DataFrame(rows, columns=columns)


def measure(participants: int) -> float:
    blocks = simulated_study(participants)
    table = bayes_factors(blocks, seed=1).table
    times = []
    for _ in range(REPEATS):
        start, cpu_start = time.perf_counter(), time.process_time()
        bayes_factors(blocks, seed=1)
        times.append((time.perf_counter() - start, time.process_time() - cpu_start))
    seconds, cpu_seconds = min(times)
    print(
        f"{participants:>5,} participants  {seconds:.3f} s ({cpu_seconds:.3f} s of CPU), "
        f"{len(table)} comparisons, largest error {table['error'].max():.4f}"
    )
    return seconds


def main() -> int:
    usual, large = measure(PARTICIPANTS), measure(GROWTH * PARTICIPANTS)
    plain = baseline().seconds
    print(f"baseline            {plain:.2f} s")
    print(f"share of baseline   {usual / plain:.3f} (at most {LARGEST_SHARE})")
    print(f"growth              {large / usual:.1f}× (at most {GROWTH}×)")
    return int(usual > LARGEST_SHARE * plain or large > GROWTH * usual)


if __name__ == "__main__":
    sys.exit(main())
