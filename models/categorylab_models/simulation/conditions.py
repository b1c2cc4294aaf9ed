"""Every model in every condition of a design."""

from __future__ import annotations

from collections.abc import Mapping

import pandas as pd

from categorylab_models.arguments import Predictiveness, Progress
from categorylab_models.learners import MODELS
from categorylab_models.simulation.batches import Simulation

# Each feature's predictiveness, by structure name and number of features.
Conditions = Mapping[tuple[str, int], Predictiveness]


def plan_conditions(
    conditions: Conditions, runs: int, seed: int, blocks: int, trials_per_block: int
) -> tuple[list[tuple[str, str, int]], Simulation]:
    """The model, structure and dimensions of each cell, and the simulation of those cells."""
    if not isinstance(conditions, Mapping) or not all(
        isinstance(key, tuple) and len(key) == 2 and isinstance(key[0], str) for key in conditions
    ):
        raise ValueError(
            "conditions must map (structure, dimensions) to predictiveness, as in "
            "{('single', 2): [0.9, 0.5]}"
        )
    names = [(model, *condition) for model in MODELS for condition in conditions]
    cells = [(model, conditions[structure, dimensions]) for model, structure, dimensions in names]
    simulation = Simulation(cells, runs, seed, blocks, trials_per_block)
    for (structure, dimensions), predictiveness in conditions.items():
        if len(predictiveness) != dimensions:
            raise ValueError(
                f"structure {structure!r} with {dimensions!r} dimensions lists the "
                f"predictiveness of {len(predictiveness)} features"
            )
    return names, simulation


def simulate_conditions(
    conditions: Conditions,
    *,
    seed: int,
    runs: int = 10_000,
    blocks: int = 5,
    trials_per_block: int = 20,
    progress: Progress | None = None,
) -> pd.DataFrame:
    """What `simulate` gives for each model and condition, a row per block, counted from 1."""
    names, simulation = plan_conditions(conditions, runs, seed, blocks, trials_per_block)
    rows = [
        (*name, block, accuracy)
        for name, curve in zip(names, simulation.mean_accuracy(progress), strict=True)
        for block, accuracy in enumerate(curve, start=1)
    ]
    return pd.DataFrame(rows, columns=["model", "structure", "dimensions", "block", "accuracy"])
