"""The mixture of models and lapse rates that best reproduces a pilot's scores.

Trial-level fits would be the wrong source. Their lapse rate absorbs every response that a model
fails to predict, right answers included, so simulating it gives learners far worse than the people.
"""

from __future__ import annotations

import numpy as np
import pandas as pd

from categorylab_models.arguments import Floats, Predictiveness, Progress, checked_seed
from categorylab_models.learners import MODELS
from categorylab_models.planning.power_mixture import ENDS, checked_mixture, default_mixture, ease
from categorylab_models.planning.power_studies import simulate_hits, with_lapses
from categorylab_models.simulation.conditions import Conditions
from categorylab_models.tables import analysed_rows

_LAPSES = (0, 0.1, 0.2, 0.4, 0.6)
_KINDS = pd.DataFrame(
    [(model, lapse) for model in MODELS for lapse in ((0,) if model == "random" else _LAPSES)],
    columns=["model", "lapse"],
)
_RUNS = 10_000
_EM_STEPS = 500
_LEAST_WEIGHT = 0.005


def mixture_from_pilot(
    pilot: pd.DataFrame,
    conditions: Conditions,
    *,
    blocks: int,
    trials_per_block: int,
    seed: int,
    default_worth: float = 10,
    progress: Progress | None = None,
) -> pd.DataFrame:
    """Maximum-likelihood weights, given each participant's total score in their own condition.

    `pilot` has participant, structure, dimensions, block and accuracy, for every block of everyone.
    The other arguments describe the pilot's design, which need not be the one being planned.
    The default mixture counts as `default_worth` more participants at each end.
    """
    cell = ["structure", "dimensions"]
    pilot = analysed_rows("pilot", pilot, ["participant", *cell, "accuracy"])
    if pilot.empty:
        raise ValueError("pilot needs rows of participant, structure, dimensions and accuracy")
    people = pilot.groupby([*cell, "participant"])["accuracy"].agg(["sum", "count"])
    if (people["count"] != blocks).any() or not pilot["accuracy"].between(0, 1).all():
        raise ValueError(f"everyone in pilot needs {blocks} blocks, with accuracy from 0 to 1")
    scores = (people["sum"] * trials_per_block).round().astype(int).groupby(cell)
    if unknown := [key for key in scores.groups if key not in conditions]:
        raise ValueError(f"pilot has the condition {unknown[0]}, and conditions does not")

    generator = np.random.default_rng(checked_seed(seed))
    rows, ends = [], []
    for key, predictiveness in conditions.items():
        if key in scores.groups:
            chances = _score_chances(predictiveness, blocks, trials_per_block, generator)
            rows.append(chances[:, scores.get_group(key)].T)
            easy = ease(predictiveness, blocks, trials_per_block)
            ends += [(1 - easy, easy)] * len(rows[-1])
            if progress:
                progress(len(rows) / scores.ngroups)

    default = _KINDS.merge(default_mixture(), how="left")[ENDS].fillna(0).to_numpy()
    weights = _most_likely_weights(np.concatenate(rows), np.array(ends), default_worth * default)
    mixture = _KINDS.join(pd.DataFrame(weights, columns=ENDS))
    return checked_mixture(mixture[weights.max(axis=1) >= _LEAST_WEIGHT])


def _score_chances(
    predictiveness: Predictiveness, blocks: int, per_block: int, generator: np.random.Generator
) -> Floats:
    """The chance of each total score, for each of `_KINDS`."""
    trials = blocks * per_block
    scores = {
        model: simulate_hits(model, predictiveness, _RUNS, blocks, per_block, generator).sum(axis=1)
        for model in MODELS
    }
    counts = [
        np.bincount(with_lapses(scores[model], trials, lapse, generator), minlength=trials + 1)
        for model, lapse in _KINDS.itertuples(index=False)
    ]
    # A score that no run reached must not be impossible.
    return np.asarray((np.array(counts) + 0.5) / _RUNS)


def _most_likely_weights(likelihood: Floats, ends: Floats, prior_counts: Floats) -> Floats:
    """By expectation maximisation, shaped (kinds, 2) like `prior_counts`.

    `likelihood` is (participants, kinds), and `ends` each participant's share in the two ends.
    """
    weights = np.full(prior_counts.shape, 1 / len(prior_counts))
    for _ in range(_EM_STEPS):
        evidence = (likelihood @ weights * ends).sum(axis=1, keepdims=True)
        # The tiny addition keeps an end that nobody is near from dividing by zero.
        counts = weights * (likelihood.T @ (ends / evidence)) + prior_counts + 1e-12
        weights = counts / counts.sum(axis=0)
    return weights
