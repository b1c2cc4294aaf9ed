"""The HBM's predictions for one participant's 30 trials, against one plain Numba loop.

Run as `python benchmarks/hbm.py`. Compilation is left out of both times. Some data sets need far
longer chains than others, so several participants are timed. Exits with 1 if the slowest takes
more than half the baseline's time.
"""

import sys
import time
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from baseline import baseline

from categorylab_models import hbm
from categorylab_models.hbm.cells import crossed
from categorylab_models.parallel import usable_cores

CELLS = crossed([(2, 4), (4, 2), (2, 8), (4, 4), (8, 2)], [0.6, 0.8, 1.0], [True, False])
PARTICIPANTS = 5
MOST_SHARE = 0.5


class Measurement(NamedTuple):
    seconds: float
    cpu_seconds: float
    unconverged: int


def measure(participant: int, models: Sequence[str]) -> Measurement:
    sorter = hbm.SimulatedSorter("hbm", seed=participant)
    trials = [
        sorter.observe(cell.draw(cell.seed_for(1, participant)), cell.supervised) for cell in CELLS
    ]
    predict = hbm.predict  # Imports pandas.
    start, cpu_start = time.perf_counter(), time.process_time()
    predictions = predict(trials, seed=1, models=models)
    seconds, cpu_seconds = time.perf_counter() - start, time.process_time() - cpu_start
    return Measurement(seconds, cpu_seconds, int((~predictions["converged"]).sum()))


def main() -> int:
    measure(0, ["hbm"])
    runs = [measure(participant, ["hbm"]) for participant in range(PARTICIPANTS)]
    all_six = [measure(participant, hbm.SORTING_MODELS) for participant in range(PARTICIPANTS)]
    plain = baseline()
    results = {
        "baseline": Measurement(*plain, 0),
        "HBM, mean": Measurement(*np.mean(runs, axis=0)),
        "HBM, slowest": max(runs),
        "all six, mean": Measurement(*np.mean(all_six, axis=0)),
    }
    print(f"{len(CELLS)} trials each for {PARTICIPANTS} participants, {usable_cores()} cores")
    for name, run in results.items():
        print(
            f"{name:<15} {run.seconds:.2f} s ({run.cpu_seconds:.2f} s of CPU), "
            f"{run.seconds / plain.seconds:.2f} of the baseline"
        )
    unconverged = sum(run.unconverged for run in runs)
    print(f"not converged   {unconverged} of {2 * len(CELLS) * PARTICIPANTS} answers")
    return int(max(runs).seconds > MOST_SHARE * plain.seconds)


if __name__ == "__main__":
    sys.exit(main())
