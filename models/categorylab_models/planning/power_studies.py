"""Simulated studies whose participants differ in model and lapse rate."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd

from categorylab_models.arguments import MAX_SEED, Predictiveness
from categorylab_models.simulation.accuracy import simulate_runs
from categorylab_models.simulation.conditions import Conditions
from categorylab_models.statistics.bayes.sample import Factor, Floats, Sample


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
        kinds = generator.choice(len(self.mixture), people, p=self.mixture["weight"].to_numpy())
        model_of_kind, models = pd.factorize(self.mixture["model"])
        hits = np.empty((people, self.blocks), np.int64)
        for code in np.unique(model_of_kind[kinds]):
            chosen = model_of_kind[kinds] == code
            runs = simulate_runs(
                models[code],
                predictiveness,
                seed=int(generator.integers(MAX_SEED, dtype=np.uint64)),
                runs=int(chosen.sum()),
                blocks=self.blocks,
                trials_per_block=self.trials_per_block,
            )
            hits[chosen] = np.rint(runs * self.trials_per_block)

        # A lapse leaves learning as it is and reverses the answer half of the time.
        reversal = self.mixture["lapse"].to_numpy()[kinds, np.newaxis] / 2
        lost = generator.binomial(hits, reversal)
        gained = generator.binomial(self.trials_per_block - hits, reversal)
        return (hits - lost + gained) / self.trials_per_block
