"""Which leg each participant was probably attending to: a picture each, and the numbers."""

from dataclasses import dataclass
from functools import partial

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from categorylab.reports.options import AnalysisOptions
from categorylab.reports.progress import StageProgress
from categorylab.reports.raster import to_png
from categorylab_models import fitting
from categorylab_models.distributed import run_tasks

TRACING = "Tracing attention"
ONE_LEG_AT_A_TIME = ("rule", "limited")

_SHADES = 16
_SPREAD = 0.3
_PALEST, _DARKEST, _VERMILION, _WHITE = (243, 246, 249), (0, 62, 110), (213, 94, 0), (255, 255, 255)
_PALETTE = [*np.linspace(_PALEST, _DARKEST, _SHADES).astype(int).tolist(), _VERMILION, _WHITE]
_WRONG, _BLANK = _SHADES, _SHADES + 1
# In pixels of the picture. The legs share a fixed height, so that errors look alike in every one.
_LEGS_HEIGHT, _GAP_HEIGHT, _ERRORS_HEIGHT = 64, 2, 6


@dataclass(frozen=True)
class Attention:
    # PNG, by participant.
    pictures: dict[object, bytes]
    # participant, model, trial, feature_1 and so on, for those whose attention moves
    table: pd.DataFrame


def trace_attention(
    trials: pd.DataFrame,
    winners: pd.DataFrame,
    session_length: int,
    options: AnalysisOptions,
    advance: StageProgress,
) -> Attention:
    """Under each participant's most probable model."""
    models = dict(zip(winners["participant"], winners["model"], strict=True))
    sessions = dict(iter(trials.groupby("participant")))
    tasks = [(sessions[person], model) for person, model in models.items()]
    trace = partial(_trace, options.seed, options.lapse_prior)
    traces = dict(zip(models, run_tasks(trace, tasks, advance), strict=True))
    pictures = {
        person: to_png(_pixels(shares, sessions[person], session_length), _PALETTE)
        for person, shares in traces.items()
    }
    table = pd.concat(traces, names=["participant"]).round(2).reset_index()
    table.insert(1, "model", table["participant"].map(models))
    return Attention(pictures, table[table["model"].isin(ONE_LEG_AT_A_TIME)])


def _trace(
    seed: int, lapse_prior: tuple[float, float], task: tuple[pd.DataFrame, str]
) -> pd.DataFrame:
    return fitting.attention(*task, seed=seed, lapse_prior=lapse_prior)


def _pixels(shares: pd.DataFrame, trials: pd.DataFrame, width: int) -> NDArray[np.uint8]:
    """A column a trial: a band for each leg, and under them a mark if the answer was wrong."""
    pixels = np.full((_LEGS_HEIGHT + _GAP_HEIGHT + _ERRORS_HEIGHT, width), _BLANK, np.uint8)
    leg_of_row = np.arange(_LEGS_HEIGHT) * shares.shape[1] // _LEGS_HEIGHT
    values = shares.to_numpy().T
    # Attention to every leg at once would otherwise be the darkest thing on the page.
    is_spread = values.sum(axis=0).round() > 1
    shades = (np.where(is_spread, _SPREAD, values) * (_SHADES - 1)).round()
    pixels[:_LEGS_HEIGHT, shares.index.to_numpy(int) - 1] = shades[leg_of_row]
    wrong = trials["trial"].to_numpy(int)[trials["correct"].to_numpy() == 0]
    pixels[-_ERRORS_HEIGHT:, wrong - 1] = _WRONG
    return pixels
