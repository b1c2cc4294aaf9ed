"""Learning curves simulated from each participant's winning model, beside their own."""

from __future__ import annotations

from functools import partial

import numpy as np
import pandas as pd

from categorylab_models.arguments import Floats, Progress, checked_integer, checked_seed
from categorylab_models.distributed import run_tasks
from categorylab_models.fitting.imitation import imitate
from categorylab_models.fitting.sessions import Session, split_sessions
from categorylab_models.fitting.trial_fits import checked_models
from categorylab_models.tables import analysed_rows, require_columns

_MOST_RUNS = 10_000


def winners(fits: pd.DataFrame) -> pd.DataFrame:
    """Each participant's most probable row of `fits`. Ties go to the earlier model."""
    require_columns("fits", fits, ["participant", "probability"])
    fits = fits.reset_index(drop=True)
    best = fits.groupby("participant", sort=False, observed=True)["probability"].idxmax()
    return fits.loc[best].reset_index(drop=True)


def fitted_curves(
    trials: pd.DataFrame,
    fits: pd.DataFrame,
    *,
    seed: int = 1,
    runs: int = 200,
    progress: Progress | None = None,
) -> pd.DataFrame:
    """participant, model, block, observed, simulated: accuracy on the participant's own trials."""
    trials = analysed_rows("trials", trials, ["block"])
    require_columns("fits", fits, ["model", "lapse"])
    simulate = partial(
        _accuracy, int(checked_seed(seed)), checked_integer("runs", runs, 1, _MOST_RUNS)
    )
    sessions, best = split_sessions(trials), winners(fits).set_index("participant")
    if missing := [person for person in sessions if person not in best.index]:
        raise ValueError(f"fits lacks participant {missing[0]}")
    best = best.reindex(list(sessions))
    for model in best["model"].unique():
        checked_models([model])
    if not best["lapse"].dropna().between(0, 1).all():
        raise ValueError("fits has a lapse outside 0 to 1")
    tasks = zip(sessions.values(), best["model"], best["lapse"], strict=True)
    accuracy = np.concatenate([np.empty((0, 2)), *run_tasks(simulate, tasks, progress)])

    order = np.lexsort((pd.to_numeric(trials["trial"]), pd.factorize(trials["participant"])[0]))
    table = trials[["participant", "block"]].iloc[order]
    table = table.assign(
        model=best["model"].reindex(table["participant"]).to_numpy(),
        observed=accuracy[:, 0],
        simulated=accuracy[:, 1],
    )
    groups = table.groupby(["participant", "model", "block"], sort=False, observed=True)
    return groups.mean().reset_index()


def _accuracy(seed: int, runs: int, task: tuple[Session, str, float]) -> Floats:
    """The participant's and the model's, on each trial."""
    session, model, lapse = task
    responses = imitate(model, lapse, session, session.stream(seed, "curves"), runs)
    return np.column_stack(
        [session.responses == session.labels, (responses == session.labels).mean(axis=0)]
    )
