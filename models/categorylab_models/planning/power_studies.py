"""Simulated studies whose participants differ in model and lapse rate."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from categorylab_models.arguments import MAX_SEED, Floats, Predictiveness
from categorylab_models.planning.power_mixture import ENDS, ease
from categorylab_models.simulation.accuracy import simulate_runs
from categorylab_models.simulation.conditions import Conditions
from categorylab_models.statistics.bayes.sample import Factor, Sample

Counts = NDArray[np.int64]


@dataclass(frozen=True)
class Population:
    """People as `mixture` describes them, in every condition of a design."""

    conditions: Conditions
    blocks: int
    trials_per_block: int
    mixture: pd.DataFrame

    def studies(
        self, count: int, per_condition: int, generator: np.random.Generator
    ) -> Iterator[Sample]:
        by_condition = [
            self.accuracy(predictiveness, count * per_condition, generator).reshape(count, -1)
            for predictiveness in self.conditions.values()
        ]
        structures, dimensions = zip(*self.conditions, strict=True)
        factors = {
            "structure": Factor.of(np.repeat(structures, per_condition)),
            "dimensions": Factor.of(np.repeat(dimensions, per_condition)),
        }
        rows = np.arange(len(self.conditions) * per_condition * self.blocks)
        participant, block = np.divmod(rows, self.blocks)
        for accuracy in np.hstack(by_condition):
            yield Sample.of(factors, participant, block.astype(float), accuracy)

    def accuracy(
        self, predictiveness: Predictiveness, people: int, generator: np.random.Generator
    ) -> Floats:
        """Shaped (people, blocks)."""
        easy = ease(predictiveness, self.blocks, self.trials_per_block)
        weights, lapses, model_of_kind, models = self._kinds
        kinds = generator.choice(len(weights), people, p=weights @ [1 - easy, easy])
        hits = np.empty((people, self.blocks), np.int64)
        for code in np.unique(model_of_kind[kinds]):
            chosen = model_of_kind[kinds] == code
            shape = int(chosen.sum()), self.blocks, self.trials_per_block
            hits[chosen] = simulate_hits(models[code], predictiveness, *shape, generator)
        lapses = lapses[kinds, np.newaxis]
        return with_lapses(hits, self.trials_per_block, lapses, generator) / self.trials_per_block

    @cached_property
    def _kinds(self) -> tuple[Floats, Floats, NDArray[np.intp], list[str]]:
        """The mixture, out of pandas: weights, lapses, and each kind's place among the models."""
        codes, models = pd.factorize(self.mixture["model"])
        return self.mixture[ENDS].to_numpy(), self.mixture["lapse"].to_numpy(), codes, list(models)


def simulate_hits(
    model: str,
    predictiveness: Predictiveness,
    runs: int,
    blocks: int,
    trials_per_block: int,
    generator: np.random.Generator,
) -> Counts:
    """Right answers, shaped (runs, blocks)."""
    seed = int(generator.integers(MAX_SEED, dtype=np.uint64))
    accuracy = simulate_runs(
        model,
        predictiveness,
        seed=seed,
        runs=runs,
        blocks=blocks,
        trials_per_block=trials_per_block,
    )
    return np.rint(accuracy * trials_per_block).astype(np.int64)


def with_lapses(
    hits: Counts, trials: int, lapse: float | Floats, generator: np.random.Generator
) -> Counts:
    """A lapse leaves learning as it is and reverses the answer half of the time."""
    lost = generator.binomial(hits, lapse / 2)
    return hits - lost + generator.binomial(trials - hits, lapse / 2)
