"""A checked simulation, run in batches so that memory does not grow with the number of runs."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from categorylab_models.arguments import (
    MAX_RUNS,
    MAX_SIMULATED_TRIALS,
    Predictiveness,
    Progress,
    checked_integer,
    checked_predictiveness,
    checked_seed,
)
from categorylab_models.parallel import map_on_all_cores
from categorylab_models.simulation.kernel import Hits, count_hits

# A millisecond or two: long beside the cost of handing it to a thread, short enough to share out.
_TRIALS_PER_BATCH = 125_000


class Simulation:
    """`runs` learners in each cell, a cell being a model and its features' predictiveness."""

    def __init__(
        self,
        cells: Sequence[tuple[str, Predictiveness]],
        runs: int,
        seed: int,
        blocks: int,
        trials_per_block: int,
    ) -> None:
        self.cells = [(model, checked_predictiveness(values)) for model, values in cells]
        self.runs = checked_integer("runs", runs, 1, MAX_RUNS)
        self.seed = checked_seed(seed)
        self.blocks = checked_integer("blocks", blocks, 1, MAX_SIMULATED_TRIALS)
        self.trials_per_block = checked_integer(
            "trials_per_block", trials_per_block, 1, MAX_SIMULATED_TRIALS
        )
        self.trials = checked_integer(
            "blocks × trials_per_block",
            self.blocks * self.trials_per_block,
            1,
            MAX_SIMULATED_TRIALS,
        )

    def batches(self) -> Iterator[tuple[int, Hits]]:
        """Each batch's cell number and hits, in order of cell and run."""
        size = _TRIALS_PER_BATCH // self.trials
        batches = (
            (cell, range(first, min(first + size, self.runs)))
            for cell in range(len(self.cells))
            for first in range(0, self.runs, size)
        )
        return map_on_all_cores(self._run, batches)

    def mean_accuracy(self, progress: Progress | None = None) -> NDArray[np.float64]:
        """Shaped (cells, blocks)."""
        totals = np.zeros((len(self.cells), self.blocks), np.int64)
        done = 0
        for cell, hits in self.batches():
            totals[cell] += hits.sum(axis=0)
            done += len(hits)
            if progress:
                progress(done / (self.runs * len(self.cells)))
        return totals / (self.runs * self.trials_per_block)

    def _run(self, batch: tuple[int, range]) -> tuple[int, Hits]:
        cell, runs = batch
        model, predictiveness = self.cells[cell]
        hits = count_hits(
            model, predictiveness, self.seed, runs, self.blocks, self.trials_per_block
        )
        return cell, hits
