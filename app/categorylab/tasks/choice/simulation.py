"""What a choice task's models do on given trials, and on trials drawn as they are for people."""

from collections.abc import Iterator, Sequence
from random import Random

import numpy as np
import pandas as pd

from categorylab.errors import InputError
from categorylab.reports.options import Progress
from categorylab.tasks.choice.design import RANDOM, ChoiceDesign
from categorylab.tasks.choice.parts import Seen, Trial
from categorylab.tasks.prospect import FAST_GUESSER, Prospect, by_guessing
from categorylab.validation import Json
from categorylab_models.arguments import Floats
from categorylab_models.simulation.replay import Bits, replay

# Trials are drawn in Python, so a form or a forecast can afford only so many.
_QUICK_TRIALS, _FEWEST_RUNS, _MOST_RUNS = 60_000, 20, 500


def as_bits(design: ChoiceDesign, trials: Sequence[Trial]) -> tuple[Bits, Bits]:
    """Features and labels, as the registered learners take them."""
    if not all(trial.feedback for trial in trials):
        raise InputError("The learners need feedback on every trial, and a session lacks some.")
    features = [design.bits(trial.stimulus) for trial in trials]
    return np.array(features, np.uint8), np.array([trial.label for trial in trials], np.uint8)


def predict(
    design: ChoiceDesign, models: Sequence[str], trials: Sequence[Trial], seed: int, runs: int = 1
) -> dict[str, Floats]:
    """By model, each choice's chance on each trial. A learner's is the mean of `runs` of them."""
    predicted = {}
    if learners := set(design.learners()).intersection(models):
        shown = as_bits(design, trials)
        for model in learners:
            second = replay(model, *shown, np.uint64(seed), runs)[0].mean(axis=0)
            predicted[model] = np.column_stack([1 - second, second])
    return {
        model: predicted[model] if model in learners else _step_through(design, model, trials)
        for model in models
    }


def _step_through(design: ChoiceDesign, model: str, trials: Sequence[Trial]) -> Floats:
    if model not in design.own_models:
        return np.full((len(trials), len(design.choices)), 1 / len(design.choices))
    seen: list[Seen] = []
    chances = []
    for stimulus, label, feedback in trials:
        features = design.features_of(stimulus)
        chances.append(design.chances(model, seen, features))
        seen.append(Seen(features, label if feedback else None))
    return np.array(chances)


def chances_of(chosen: Sequence[int], predicted: Floats) -> Floats:
    return predicted[np.arange(len(chosen)), chosen]


def quick_runs(design: ChoiceDesign) -> int:
    affordable = _QUICK_TRIALS // (len(design.cells()) * design.trial_count())
    return max(_FEWEST_RUNS, min(_MOST_RUNS, affordable))


def _sessions(design: ChoiceDesign, levels: Json, runs: int, seed: int) -> Iterator[Floats]:
    """The chance of a right answer in each simulated session, shaped (models, trials)."""
    random, models = Random(f"{seed} {levels}"), list(design.models())
    for _ in range(runs):
        trials = design.session(levels, random)
        labels = [trial.label for trial in trials]
        predicted = predict(design, models, trials, random.getrandbits(64))
        yield np.array([chances_of(labels, each) for each in predicted.values()])


def _cells(design: ChoiceDesign, progress: Progress) -> Iterator[tuple[str, Json]]:
    cells = design.cells()
    for done, cell in enumerate(cells.items()):
        progress(done / len(cells), "Simulating the models")
        yield cell


def simulate(design: ChoiceDesign, runs: int, seed: int, progress: Progress) -> pd.DataFrame:
    """model, cell, the factors, block and accuracy."""
    rows = []
    for cell, levels in _cells(design, progress):
        right = np.asarray(sum(_sessions(design, levels, runs, seed))) / runs
        curves = right.reshape(-1, design.blocks, design.trials_per_block).mean(axis=2)
        rows += [
            {"model": model, "cell": cell, **levels, "block": block, "accuracy": accuracy}
            for model, curve in zip(design.models(), curves.round(10), strict=True)
            for block, accuracy in enumerate(curve, 1)
        ]
    return pd.DataFrame(rows)


def prospects(design: ChoiceDesign, progress: Progress) -> list[Prospect]:
    runs, generator, found = quick_runs(design), np.random.default_rng(1), []
    for cell, levels in _cells(design, progress):
        right = np.array(list(_sessions(design, levels, runs, 1)))
        scores = (generator.random(right.shape) < right).sum(axis=2).T
        found += [
            Prospect(cell, f"{label} model", (np.bincount(own) / runs).tolist())
            for (model, label), own in zip(design.models().items(), scores, strict=True)
            if model != RANDOM
        ]
        guessing = by_guessing(design.trial_count(), len(design.choices))
        found.append(Prospect(cell, FAST_GUESSER, guessing))
    return found
