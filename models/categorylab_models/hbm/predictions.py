"""Every model's predictions for the trials that participants saw."""

import hashlib
import json
from collections.abc import MutableMapping, Sequence
from functools import partial

import numpy as np
import pandas as pd

from categorylab_models.arguments import Progress, checked_seed
from categorylab_models.compilation import SOURCE_HASH
from categorylab_models.distributed import run_tasks
from categorylab_models.hbm.observed import ObservedTrial
from categorylab_models.hbm.priors import Integers
from categorylab_models.hbm.rivals import SORTING_MODELS, Prediction, checked_model

_STORED = np.dtype("<f8")


def predict(
    trials: Sequence[ObservedTrial],
    *,
    seed: int,
    models: Sequence[str] = SORTING_MODELS,
    cache: MutableMapping[str, bytes] | None = None,
    progress: Progress | None = None,
) -> pd.DataFrame:
    """A row for each trial, question and model. `trial` and `question` are indices.

    A row depends on its own trial and the seed alone. `cache` and `progress`, which is told the
    share done, are used only from the calling thread. A key of the cache is the version of the
    models, a colon, and a hash of the trial, the models' names and the seed.
    """
    seed = int(checked_seed(seed))
    names = [checked_model(model) for model in models]
    store = {} if cache is None else cache
    keys = [_key(trial, names, seed) for trial in trials]
    results = {key: stored for key in keys if (stored := store.get(key)) is not None}
    missing = {key: trial for key, trial in zip(keys, trials, strict=True) if key not in results}
    found = run_tasks(partial(_predicted, names, seed), missing.values(), progress)
    for key, stored in zip(missing, found, strict=True):
        results[key] = store[key] = stored
    questions = np.array([len(trial.questions) for trial in trials], np.int64)
    return _table(b"".join(results[key] for key in keys), questions, names)


def _predicted(models: Sequence[str], seed: int, trial: ObservedTrial) -> bytes:
    return np.array(trial.predictions(models, seed), _STORED).tobytes()


def _key(trial: ObservedTrial, models: Sequence[str], seed: int) -> str:
    parts = [models, seed, trial.content()]
    content = json.dumps(parts, default=lambda table: np.asarray(table).tolist())
    return f"{SOURCE_HASH}:{hashlib.sha256(content.encode()).hexdigest()}"


def _table(stored: bytes, questions: Integers, models: Sequence[str]) -> pd.DataFrame:
    numbers = np.frombuffer(stored, _STORED).reshape(-1, len(Prediction._fields))
    trial = np.arange(questions.size).repeat(questions)
    question = np.arange(trial.size) - (questions.cumsum() - questions)[trial]
    labels = {
        "trial": trial.repeat(len(models)),
        "question": question.repeat(len(models)),
        "model": pd.Series(np.tile(np.array(models, object), trial.size), dtype=str),
    }
    table = pd.DataFrame(labels | dict(zip(Prediction._fields, numbers.T, strict=True)))
    return table.astype({"converged": bool})
