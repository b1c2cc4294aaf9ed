"""The compiled loop that takes simulated learners through the task."""

import numpy as np
from numpy.typing import NDArray

from categorylab_models.compilation import compilable, compiled
from categorylab_models.learners.chances import draw_answer, start_chance, update_chance
from categorylab_models.learners.registry import steps_of
from categorylab_models.learners.steps import Features
from categorylab_models.randomness import (
    LEARNER_STREAM,
    RUN_STREAM,
    STIMULUS_STREAM,
    Elementwise,
    open_stream,
    random_bits,
)
from categorylab_models.stimuli.classification import agreement_thresholds, feature_of, label_of

# Right answers, by run and block.
Hits = NDArray[np.int64]


@compilable
def seed_of_run(seed: np.uint64, run: int) -> Elementwise:
    """The seed with which `draw_trials` and `Learner` replay one run of a simulation."""
    return random_bits(open_stream(seed, RUN_STREAM), run)


def count_hits(
    model: str,
    predictiveness: NDArray[np.float64],
    seed: np.uint64,
    runs: range,
    blocks: int,
    trials_per_block: int,
) -> Hits:
    # A closure, because Numba does not cache a kernel that takes functions as arguments.
    steps = steps_of(model)

    def kernel(
        thresholds: NDArray[np.uint32],
        seed: np.uint64,
        first_run: int,
        trials_per_block: int,
        states: NDArray[np.void],
        features: Features,
        hits: Hits,
    ) -> None:
        state = states[0]
        for row in range(hits.shape[0]):
            run_seed = seed_of_run(seed, first_run + row)
            stimuli = open_stream(run_seed, STIMULUS_STREAM)
            chances = open_stream(run_seed, LEARNER_STREAM)
            steps.start(state, thresholds.size, start_chance(chances))
            for block in range(hits.shape[1]):
                block_hits = 0
                for trial in range(block * trials_per_block, (block + 1) * trials_per_block):
                    bits = random_bits(stimuli, trial)
                    label = label_of(bits)
                    first, stop = steps.attended(state)
                    for i in range(np.uint64(first), np.uint64(stop)):
                        features[i] = feature_of(bits, i, thresholds[i])
                    correct = draw_answer(chances, trial, steps.predict(state, features)) == label
                    steps.update(state, features, label, correct, update_chance(chances, trial))
                    block_hits += correct
                hits[row, block] = block_hits

    hits = np.empty((len(runs), blocks), np.int64)
    thresholds = agreement_thresholds(predictiveness)
    room = np.zeros(1, steps.STATE), np.zeros(thresholds.size, np.int64)
    arguments = (thresholds, seed, runs.start, trials_per_block, *room, hits)
    compiled(f"simulate_{model}", kernel, arguments)(*arguments)
    return hits
