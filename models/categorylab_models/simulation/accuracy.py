"""One model in one condition."""

from __future__ import annotations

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
    """An array of accuracy per block, averaged over `runs` learners who each see their own trials.

    `model` is one of `learners.MODELS`, such as "limited". `predictiveness` gives, for each
    feature, the probability that it agrees with the label: 0.5 is useless and 1 is perfect.
    """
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
