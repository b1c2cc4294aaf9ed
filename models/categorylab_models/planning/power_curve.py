"""The chance that a study of each size ends in strong evidence."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from math import ceil
from typing import NamedTuple

import numpy as np
import pandas as pd

from categorylab_models.arguments import Floats, Progress, checked_integer, checked_seed
from categorylab_models.distributed import run_tasks
from categorylab_models.planning.power_mixture import checked_mixture, default_mixture
from categorylab_models.planning.power_studies import Population
from categorylab_models.simulation.conditions import Conditions, plan_conditions
from categorylab_models.statistics.bayes.comparisons import (
    BLOCK,
    Comparison,
    find_comparison,
    tested_variables,
)
from categorylab_models.statistics.bayes.evidence import Evidence
from categorylab_models.statistics.bayes.support import design_obstacle, variance_obstacle

MAX_PARTICIPANTS = 20_000
MAX_REPEATS = 100_000

# Fixed, so that the division of work, and with it the result, does not depend on the cores.
_STUDIES_PER_TASK = 25
# In log10. Bayes factors vary far more than this from one study to the next.
_TARGET_ERROR = 0.03


class _Task(NamedTuple):
    per_condition: int
    repeats: range


def power(
    conditions: Conditions,
    *,
    blocks: int,
    trials_per_block: int,
    comparison: str,
    sample_sizes: Iterable[int],
    mixture: pd.DataFrame | None = None,
    repeats: int,
    seed: int,
    progress: Progress | None = None,
) -> pd.DataFrame:
    """The share of `repeats` simulated studies with a Bayes factor above 10, below 1/10 or neither.

    `sample_sizes` are whole studies, rounded up to the same number in each condition. `comparison`
    is a name from `named_comparisons`. Each share's standard error is in a column ending `_se`.
    """
    seed = int(checked_seed(seed))
    repeats = checked_integer("repeats", repeats, 1, MAX_REPEATS)
    plan_conditions(conditions, 1, 0, blocks, trials_per_block)  # For its checks.
    if not conditions:
        raise ValueError("conditions must map at least one condition to predictiveness")
    sizes = _sizes_per_condition(sample_sizes, len(conditions))
    chosen = find_comparison(comparison, dict.fromkeys(structure for structure, _ in conditions))
    if "timer" in chosen.numerator:
        raise ValueError("simulated learners ignore the timer, so its power cannot be simulated")
    if BLOCK in tested_variables(chosen):
        raise ValueError(
            "the simulated learners level off much sooner than people, so the power of a "
            "comparison about learning over blocks would be far too low"
        )
    population = Population(
        {key: value for key, value in conditions.items() if chosen.structure in (None, key[0])},
        blocks,
        trials_per_block,
        checked_mixture(default_mixture() if mixture is None else mixture),
    )
    (largest,) = population.studies(1, sizes[-1], np.random.default_rng(seed))
    if reason := design_obstacle(largest, chosen):
        raise ValueError(f"this design cannot support the comparison {comparison!r}: {reason}")

    tasks = [
        _Task(size, range(repeats)[first : first + _STUDIES_PER_TASK])
        for size in sizes
        for first in range(0, repeats, _STUDIES_PER_TASK)
    ]
    results = run_tasks(partial(_log10_bayes_factors, population, chosen, seed), tasks, progress)
    table = outcome_shares(np.concatenate(results).reshape(len(sizes), repeats))
    table.insert(0, "per_condition", sizes)
    table.insert(0, "participants", table["per_condition"] * len(conditions))
    return table


def outcome_shares(log10_bf: Floats) -> pd.DataFrame:
    """A row of shares and their standard errors for each row of studies."""
    outcomes = {"above_10": log10_bf > 1, "below_tenth": log10_bf < -1}
    outcomes["neither"] = np.abs(log10_bf) <= 1
    shares = pd.DataFrame({name: found.mean(axis=1) for name, found in outcomes.items()})
    return shares.join(((shares * (1 - shares) / log10_bf.shape[1]) ** 0.5).add_suffix("_se"))


def _log10_bayes_factors(
    population: Population, comparison: Comparison, seed: int, task: _Task
) -> Floats:
    """A study that cannot support the comparison gives no evidence either way."""
    generator = np.random.default_rng([task.per_condition, task.repeats.start, seed])
    studies = list(population.studies(len(task.repeats), task.per_condition, generator))
    found = np.zeros(len(studies))
    if design_obstacle(studies[0], comparison):
        return found
    for position, study in enumerate(studies):
        if not variance_obstacle(study, comparison):
            evidence = Evidence(study, int(generator.integers(2**63)), _TARGET_ERROR)
            found[position] = evidence.bayes_factor(comparison).log10_bf
    return found


def _sizes_per_condition(sample_sizes: Iterable[int], conditions: int) -> list[int]:
    sizes = list(sample_sizes) if isinstance(sample_sizes, Iterable) else []
    if not sizes:
        raise ValueError("sample_sizes must list at least one number of participants")
    totals = [checked_integer("a sample size", size, 1, MAX_PARTICIPANTS) for size in sizes]
    return sorted({ceil(total / conditions) for total in totals})
