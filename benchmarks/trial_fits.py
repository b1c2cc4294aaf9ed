"""`fit_trials` on 900 and 9,000 simulated participants, against one plain simulation loop.

Run as `python benchmarks/trial_fits.py`. Compilation is left out. Times are CPU time, so the
ratios do not depend on the cores. Exits with 1 if 900 take over 10 times the baseline, or if ten
times as many take over 12 times as long.
"""

import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import cycle, product

import numpy as np
import pandas as pd
from baseline import baseline

from categorylab_models.fitting import fit_trials
from categorylab_models.fitting.sessions import join_sessions
from categorylab_models.learners import MODELS
from categorylab_models.planning.recovery import simulate_session

PARTICIPANTS = 900
MOST_RATIO = 10
MOST_GROWTH = 12
# Beta parameters: a mean of 0.22 and a long tail, much as real participants' fits have.
LAPSES = (1.5, 5.5)


def simulated_trials(participants: int) -> pd.DataFrame:
    """Experiment 1's nine conditions, with every model equally common."""
    cells = cycle(product((0.9, 0.7, 0.5), (4, 10, 16), MODELS))
    lapses = np.random.default_rng(1).beta(*LAPSES, participants)
    return join_sessions(
        [
            simulate_session(model, [0.9] + [others] * (dimensions - 1), 100, lapses[seed], seed)
            for seed, (others, dimensions, model) in zip(range(participants), cells, strict=False)
        ]
    )


def cpu_seconds(name: str, work: Callable[[], object]) -> float:
    start, cpu_start = time.perf_counter(), time.process_time()
    work()
    seconds, cpu = time.perf_counter() - start, time.process_time() - cpu_start
    print(f"{name:<20} {seconds:.2f} s ({cpu:.2f} s of CPU)", flush=True)
    return cpu


def main() -> int:
    fit_trials(simulated_trials(len(MODELS)))
    plain = baseline().cpu_seconds
    print(f"{'baseline':<20} {plain:.2f} s of CPU")
    small, large = (
        cpu_seconds(f"{size:,} participants", partial(fit_trials, simulated_trials(size)))
        for size in (PARTICIPANTS, 10 * PARTICIPANTS)
    )
    print(f"{PARTICIPANTS} take {small / plain:.1f}× the baseline")
    print(f"ten times as many take {large / small:.1f}× as long")
    return int(small > MOST_RATIO * plain or large > MOST_GROWTH * small)


if __name__ == "__main__":
    sys.exit(main())
