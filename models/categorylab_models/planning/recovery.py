"""Whether a design can tell the learners apart: simulate each, and see which one is chosen."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from functools import partial
from itertools import product
from math import ceil
from numbers import Real
from typing import NamedTuple

import numpy as np
import pandas as pd

from categorylab_models.arguments import (
    Floats,
    Predictiveness,
    Progress,
    checked_integer,
    checked_seed,
)
from categorylab_models.distributed import run_tasks
from categorylab_models.fitting.comparison import compare_models
from categorylab_models.fitting.individuals import best_fit
from categorylab_models.fitting.lapse import DEFAULT_LAPSE_PRIOR
from categorylab_models.fitting.sessions import Session
from categorylab_models.learners import MODELS
from categorylab_models.simulation.conditions import Conditions, simulate_conditions
from categorylab_models.simulation.replay import draw_responses
from categorylab_models.stimuli import draw_trials
from categorylab_models.tables import Tables

_MOST_PARTICIPANTS = 100_000


@dataclass(frozen=True)
class Recovery(Tables):
    confusion: pd.DataFrame  # method, true_model, chosen_model, count
    # participant, structure, dimensions, true_model, chosen_model, true_lapse, recovered_lapse
    lapses: pd.DataFrame


class _Outcome(NamedTuple):
    chosen_model: str
    lapse: float  # Under the true model.
    accuracy: Floats  # By block.


def simulate_session(
    model: str, predictiveness: Predictiveness, trials: int, lapse: float, seed: int
) -> Session:
    labels, features = (bits.astype(np.uint8) for bits in draw_trials(predictiveness, trials, seed))
    (responses,) = draw_responses(model, features, labels, lapse, checked_seed(seed), 1)
    return Session(features, labels, responses)


def recover(
    conditions: Conditions,
    *,
    blocks: int,
    trials_per_block: int,
    lapse: float = 0.1,
    participants: int = 1800,
    seed: int = 1,
    progress: Progress | None = None,
) -> Recovery:
    """`participants` in all, rounded up to the same number for every model in every condition."""
    participants = checked_integer("participants", participants, 1, _MOST_PARTICIPANTS)
    if not isinstance(lapse, Real) or not 0 <= float(lapse) <= 1:
        raise ValueError(f"lapse must be a number from 0 to 1, not {lapse!r}")
    if not conditions:
        raise ValueError("conditions is empty")
    curves = simulate_conditions(
        conditions, seed=seed, blocks=blocks, trials_per_block=trials_per_block
    )
    cells = list(product(conditions, MODELS))
    cells *= ceil(participants / len(cells))
    participants = len(cells)
    seeds = np.random.SeedSequence(seed).generate_state(participants, np.uint64).tolist()
    tasks = [
        (model, conditions[condition], own_seed)
        for (condition, model), own_seed in zip(cells, seeds, strict=True)
    ]
    simulate_and_fit = partial(_simulate_and_fit, blocks, trials_per_block, float(lapse))
    outcomes = run_tasks(simulate_and_fit, tasks, progress)

    people = pd.DataFrame(
        [(number, *condition, model) for number, (condition, model) in enumerate(cells, start=1)],
        columns=["participant", "structure", "dimensions", "true_model"],
    ).assign(
        chosen_model=[outcome.chosen_model for outcome in outcomes],
        true_lapse=float(lapse),
        recovered_lapse=[outcome.lapse for outcome in outcomes],
    )
    by_block = people.loc[people.index.repeat(blocks)].assign(
        block=np.tile(np.arange(1, blocks + 1), participants),
        accuracy=np.concatenate([outcome.accuracy for outcome in outcomes]),
    )
    choices = {"likelihood": people["chosen_model"], "rmse": best_fit(by_block, curves)["model"]}
    rows = []
    for method, chosen in choices.items():
        counts = Counter(zip(people["true_model"], chosen, strict=True))
        rows += [(method, *pair, counts[pair]) for pair in product(MODELS, MODELS)]
    return Recovery(
        pd.DataFrame(rows, columns=["method", "true_model", "chosen_model", "count"]), people
    )


def _simulate_and_fit(
    blocks: int, trials_per_block: int, lapse: float, task: tuple[str, Predictiveness, int]
) -> _Outcome:
    model, predictiveness, seed = task
    session = simulate_session(model, predictiveness, blocks * trials_per_block, lapse, seed)
    fits = compare_models(session, MODELS, DEFAULT_LAPSE_PRIOR, seed)
    return _Outcome(
        max(fits, key=lambda fit: fit.probability).model,
        fits[MODELS.index(model)].estimate.lapse,
        (session.responses == session.labels).reshape(blocks, trials_per_block).mean(axis=1),
    )
