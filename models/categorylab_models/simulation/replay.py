"""Learners taken through a given list of trials, such as those that a person saw."""

import numpy as np
from numpy.typing import NDArray

from categorylab_models.arguments import Floats
from categorylab_models.compilation import compiled
from categorylab_models.learners.chances import draw_answer, start_chance, update_chance
from categorylab_models.learners.registry import has_fixed_path, steps_of
from categorylab_models.learners.steps import Features
from categorylab_models.randomness import LEARNER_STREAM, open_stream
from categorylab_models.simulation.kernel import seed_of_run

Bits = NDArray[np.uint8]


def for_steps(bits: Bits) -> Features:
    """Always a copy: kernels are compiled for writable arrays, and a cluster's are read-only."""
    return bits.astype(np.int64, order="C")


def replay(
    model: str, features: Bits, labels: Bits, seed: np.uint64, runs: int
) -> tuple[Floats, Bits]:
    """Each learner's probability of answering 1, and its answer, both shaped (runs, trials)."""
    return _replay(model, features, labels, seed, runs)[:2]


def fixed_attention(model: str, features: Bits, labels: Bits) -> Floats:
    """For a learner with a fixed path: 1 where it attends, shaped like `features`."""
    first, stop = _replay(model, features, labels, np.uint64(0), 1)[2].T[..., np.newaxis]
    feature = np.arange(features.shape[1])
    return np.asarray((first <= feature) & (feature < stop), float)


def _replay(
    model: str, features: Bits, labels: Bits, seed: np.uint64, runs: int
) -> tuple[Floats, Bits, Bits]:
    # A closure, because Numba does not cache a kernel that takes functions as arguments.
    steps = steps_of(model)

    def kernel(
        features: Features,
        labels: Features,
        seed: np.uint64,
        states: NDArray[np.void],
        probabilities: Floats,
        answers: Bits,
        attended: Bits,
    ) -> None:
        state = states[0]
        for run in range(answers.shape[0]):
            chances = open_stream(seed_of_run(seed, run), LEARNER_STREAM)
            steps.start(state, features.shape[1], start_chance(chances))
            for trial in range(labels.size):
                shown, label = features[trial], labels[trial]
                attended[trial, 0], attended[trial, 1] = steps.attended(state)
                probabilities[run, trial] = steps.predict(state, shown)
                answer = answers[run, trial] = draw_answer(
                    chances, trial, probabilities[run, trial]
                )
                steps.update(state, shown, label, answer == label, update_chance(chances, trial))

    probabilities = np.empty((runs, len(labels)))
    answers = np.empty(probabilities.shape, np.uint8)
    results = probabilities, answers, np.empty((len(labels), 2), np.uint8)
    shown = for_steps(features), for_steps(labels)
    arguments = (*shown, seed, np.zeros(1, steps.STATE), *results)
    compiled(f"replay_{model}", kernel, arguments)(*arguments)
    return results


def draw_responses(
    model: str, features: Bits, labels: Bits, lapse: float, seed: np.uint64, runs: int
) -> Bits:
    """Shaped (runs, trials). A lapse changes the response, and not what the learner learns."""
    if has_fixed_path(model):
        probabilities, _ = replay(model, features, labels, seed, 1)
        return with_lapses(probabilities, lapse, seed, runs)
    return with_lapses(replay(model, features, labels, seed, runs)[1], lapse, seed, runs)


def with_lapses(
    probability_of_one: Floats | Bits, lapse: float, seed: np.uint64, runs: int
) -> Bits:
    """`runs` rows of responses, each a fair coin with probability `lapse`."""
    chances = np.random.default_rng(seed).random((runs, probability_of_one.shape[-1]))
    return (chances < lapse / 2 + (1 - lapse) * probability_of_one).astype(np.uint8)
