"""Which leg each participant was probably attending to: a picture each, and the numbers."""

from dataclasses import dataclass
from functools import partial

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from categorylab.reports.options import AnalysisOptions
from categorylab.reports.progress import StageProgress
from categorylab.reports.raster import to_png
from categorylab_models.arguments import Floats
from categorylab_models.distributed import run_tasks
from categorylab_models.fitting.attended import session_attention
from categorylab_models.fitting.sessions import FEATURES, Session, split_sessions
from categorylab_models.learners.registry import MODELS, attention_span

TRACING = "Tracing attention"
SELECTIVE = [model for model in MODELS if attention_span(model) == "some"]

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
    """Under each participant's most probable model. `trials` go by participant, then trial."""
    models = dict(zip(winners["participant"], winners["model"], strict=True))
    sessions = split_sessions(trials)
    tasks = [(session, models[person]) for person, session in sessions.items()]
    traces = run_tasks(partial(_trace, options.seed, options.lapse_prior), tasks, advance)

    columns, wrong = trials["trial"].to_numpy(int) - 1, trials["correct"].to_numpy() == 0
    values = np.full((len(trials), max(shares.shape[1] for shares in traces)), np.nan)
    pictures: dict[object, bytes] = {}
    start = 0
    for person, shares in zip(sessions, traces, strict=True):
        own = slice(start, start := start + len(shares))
        values[own, : shares.shape[1]] = shares.round(2)
        pixels = _pixels(shares, columns[own], wrong[own], session_length)
        pictures[person] = to_png(pixels, _PALETTE)
    table = pd.DataFrame(values, trials.index, FEATURES[: values.shape[1]])
    keys = trials[["participant"]].assign(model=trials["participant"].map(models))
    table = pd.concat([keys, trials["trial"], table], axis="columns")
    return Attention(pictures, table[table["model"].isin(SELECTIVE)])


def _trace(seed: int, lapse_prior: tuple[float, float], task: tuple[Session, str]) -> Floats:
    return session_attention(*task, lapse_prior, seed)


def _pixels(
    shares: Floats, columns: NDArray[np.int64], wrong: NDArray[np.bool_], width: int
) -> NDArray[np.uint8]:
    """A column a trial: a band for each leg, and under them a mark if the answer was wrong."""
    pixels = np.full((_LEGS_HEIGHT + _GAP_HEIGHT + _ERRORS_HEIGHT, width), _BLANK, np.uint8)
    legs = shares.shape[1]
    # Attention to every leg at once would otherwise be the darkest thing on the page.
    is_spread = shares.sum(axis=1).round() >= max(legs, 2)
    shades = (np.where(is_spread, _SPREAD, shares.T) * (_SHADES - 1)).round()
    pixels[:_LEGS_HEIGHT, columns] = shades[np.arange(_LEGS_HEIGHT) * legs // _LEGS_HEIGHT]
    pixels[-_ERRORS_HEIGHT:, columns[wrong]] = _WRONG
    return pixels
