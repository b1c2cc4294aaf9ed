"""Every model's predictions for the trials that participants saw."""

import hashlib
import struct
from collections.abc import Callable, MutableMapping, Sequence

import pandas as pd

from categorylab_models.arguments import checked_seed
from categorylab_models.compilation import SOURCE_HASH
from categorylab_models.hbm.observed import ObservedTrial
from categorylab_models.hbm.problem import Problem
from categorylab_models.hbm.rivals import PREDICTORS, SORTING_MODELS, Prediction, checked_model
from categorylab_models.hbm.sampling import FULL
from categorylab_models.parallel import map_on_all_cores

Progress = Callable[[float], None]

_STORED = struct.Struct("<dddd?")
_COLUMN_TYPES = {"trial": int, "question": int, "model": str, **Prediction.__annotations__}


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
    share done, are used only from the calling thread.
    """
    chain_seed = checked_seed(seed)
    names = [checked_model(model) for model in models]
    store = {} if cache is None else cache
    labels, jobs = [], {}
    for number, trial in enumerate(trials):
        for model in names:
            for question, problem in enumerate(trial.problems_for(model)):
                key = _key(model, problem, int(chain_seed))
                labels.append((number, question, model, key))
                jobs[key] = (PREDICTORS[model], problem)

    def work_out(key: str) -> bytes:
        predictor, problem = jobs[key]
        return _STORED.pack(*predictor(problem, chain_seed, FULL))

    results = {key: stored for key in jobs if (stored := store.get(key)) is not None}
    missing = [key for key in jobs if key not in results]
    for done, stored in enumerate(map_on_all_cores(work_out, missing)):
        results[missing[done]] = store[missing[done]] = stored
        if progress:
            progress((done + 1) / len(missing))
    if progress and not missing:
        progress(1.0)
    labels.sort(key=lambda label: label[:2])
    rows = [(*label, *_STORED.unpack(results[key])) for *label, key in labels]
    return pd.DataFrame(rows, columns=list(_COLUMN_TYPES)).astype(_COLUMN_TYPES)


def _key(model: str, problem: Problem, seed: int) -> str:
    """Names the predictor, so that with given categories "own_sort" reuses the work of "hbm"."""
    content = (
        SOURCE_HASH,
        PREDICTORS[model].__name__,
        seed,
        problem.items.tolist(),
        problem.probe,
        problem.probe_is_new,
        problem.options.tolist(),
        None if problem.groups is None else problem.groups.tolist(),
    )
    return hashlib.sha256(repr(content).encode()).hexdigest()
