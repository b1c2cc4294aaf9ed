"""The yardstick for all speeds: the paper's 540,000 simulated learners as one plain Numba loop."""

import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

BASELINES = Path(__file__).parent / "baselines"


class Timing(NamedTuple):
    seconds: float
    cpu_seconds: float


def baseline() -> Timing:
    """In a process of its own, with start-up and compilation left out."""
    printed = subprocess.check_output([sys.executable, BASELINES / "plain_simulation.py"])
    return Timing(*map(float, printed.split()))
