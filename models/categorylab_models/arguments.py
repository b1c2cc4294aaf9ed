"""The package's limits, and the checks that public functions run on their arguments."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

MAX_FEATURES = 16
MAX_SIMULATED_TRIALS = 2_000
MAX_DRAWN_TRIALS = 1_000_000
MAX_RUNS = 1_000_000_000
MAX_SEED = 2**64 - 1

Floats = NDArray[np.float64]
# Told the share of the work that is done, from 0 to 1.
Progress = Callable[[float], object]
Predictiveness = Sequence[float] | NDArray[np.floating[Any]]


def checked_integer(name: str, value: object, lowest: int, highest: int) -> int:
    if isinstance(value, int | np.integer) and lowest <= int(value) <= highest:
        return int(value)
    raise ValueError(f"{name} must be a whole number from {lowest} to {highest:,}, not {value!r}")


def checked_number(name: str, value: object, lowest: float, highest: float) -> float:
    if isinstance(value, int | float | np.integer | np.floating) and lowest <= value <= highest:
        return float(value)
    raise ValueError(f"{name} must be a number from {lowest:g} to {highest:g}, not {value!r}")


def checked_seed(seed: int) -> np.uint64:
    return np.uint64(checked_integer("seed", seed, 0, MAX_SEED))


def checked_predictiveness(predictiveness: Predictiveness) -> NDArray[np.float64]:
    values = np.asarray(predictiveness)
    if values.ndim != 1 or values.dtype.kind not in "iuf" or not 1 <= values.size <= MAX_FEATURES:
        raise ValueError(
            f"predictiveness must list one number for each of 1 to {MAX_FEATURES} features, "
            f"not {predictiveness!r}"
        )
    if not np.all((values >= 0) & (values <= 1)):
        raise ValueError(f"predictiveness must lie between 0 and 1, not {values.tolist()}")
    return values.astype(np.float64)
