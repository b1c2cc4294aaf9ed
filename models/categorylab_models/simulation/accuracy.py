"""One model in one condition."""

import numpy as np
from numpy.typing import NDArray

from categorylab_models.arguments import Predictiveness
from categorylab_models.simulation.batches import Simulation


def simulate(
    model: str,
    predictiveness: Predictiveness,
    *,
    seed: int,
    runs: int = 10_000,
    blocks: int = 5,
    trials_per_block: int = 20,
) -> NDArray[np.float64]:
    """Accuracy per block, averaged over `runs` learners who each see their own trials."""
    simulation = Simulation([(model, predictiveness)], runs, seed, blocks, trials_per_block)
    return simulation.mean_accuracy().ravel()


def simulate_runs(
    model: str,
    predictiveness: Predictiveness,
    *,
    seed: int,
    runs: int = 10_000,
    blocks: int = 5,
    trials_per_block: int = 20,
) -> NDArray[np.float64]:
    """The accuracy of each learner that `simulate` averages over, shaped (runs, blocks)."""
    simulation = Simulation([(model, predictiveness)], runs, seed, blocks, trials_per_block)
    return np.concatenate([hits / trials_per_block for _, hits in simulation.batches()])
