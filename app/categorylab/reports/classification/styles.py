"""How models are drawn and conditions named, the same in every figure."""

from typing import Any

from categorylab.reports.figure_style import COLOURS, MUTED
from categorylab.reports.phrases import counted
from categorylab_models.learners import MODELS

# Random is the chance line in a plot of accuracy, so it needs no curve of its own.
LEARNERS = [model for model in MODELS if model != "random"]
CHANCE: dict[str, Any] = {"color": MUTED, "linestyle": (0, (1, 2.5)), "linewidth": 1.2}
# Their lengths differ, so that no two learners look alike.
_DASHES = [(0, (5, 2)), (0, (5, 1.5, 1, 1.5)), "solid", (0, (2, 1)), (0, (8, 2))]
_MARKERS = "^sDvPX<>"


def condition_title(structure: str, dimensions: int) -> str:
    return f"{structure}, " + counted(dimensions, "feature").replace(" ", "\xa0")


def model_style(model: str) -> dict[str, Any]:
    if model not in LEARNERS:
        return CHANCE
    index = LEARNERS.index(model)
    return {
        "color": COLOURS[index % len(COLOURS)],
        "linestyle": _DASHES[index % len(_DASHES)],
        "marker": _MARKERS[index % len(_MARKERS)],
        "markersize": 4,
        "markerfacecolor": "white",
    }
