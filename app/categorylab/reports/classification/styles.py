"""How models are drawn and conditions named, the same in every figure."""

from typing import Any

from categorylab.reports.figure_style import BLUE, GREEN, MUTED, PINK, VERMILION
from categorylab.reports.phrases import counted
from categorylab_models.learners import MODELS

# Random is the chance line in a plot of accuracy, so it needs no curve of its own.
LEARNERS = [model for model in MODELS if model != "random"]
CHANCE: dict[str, Any] = {"color": MUTED, "linestyle": (0, (1, 2.5)), "linewidth": 1.2}
_LOOKS = [
    (BLUE, (0, (5, 2)), "^"),
    (VERMILION, (0, (5, 1.5, 1, 1.5)), "s"),
    (GREEN, "solid", "D"),
    (PINK, (0, (2, 1)), "v"),
]


def condition_title(structure: str, dimensions: int) -> str:
    return f"{structure}, " + counted(dimensions, "feature").replace(" ", "\xa0")


def model_style(model: str) -> dict[str, Any]:
    if model not in LEARNERS:
        return CHANCE
    colour, dashes, marker = _LOOKS[LEARNERS.index(model) % len(_LOOKS)]
    return {
        "color": colour,
        "linestyle": dashes,
        "marker": marker,
        "markersize": 4,
        "markerfacecolor": "white",
    }
