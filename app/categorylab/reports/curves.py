"""Participants' accuracy by block, in any task's figures."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from categorylab.reports.figure_style import INK
from categorylab.reports.panels import Scale

OBSERVED: dict[str, Any] = {"color": INK, "marker": "o", "linewidth": 2, "zorder": 3}


def block_scale(blocks: int) -> Scale:
    ticks = range(1, blocks + 1) if blocks <= 10 else [1, *range(5, blocks + 1, 5)]
    margin = 0.4 if blocks <= 10 else 0.8
    return Scale("Block", (1 - margin, blocks + margin), ticks)


def draw_observed(
    panel: Axes, curve: pd.DataFrame, style: dict[str, Any], shift: float = 0
) -> None:
    block = curve["block"].to_numpy(float) + shift
    # One line with gaps draws every interval, at a fraction of the cost of `errorbar`.
    ends = np.c_[curve["low"], curve["high"], np.full(len(curve), np.nan)].clip(0, 1)
    panel.add_line(Line2D(block.repeat(3), ends.ravel(), color=style["color"], linewidth=1))
    size = 5.5 if len(curve) <= 10 else 3.5
    panel.add_line(Line2D(block, curve["accuracy"], markersize=size, **style))
