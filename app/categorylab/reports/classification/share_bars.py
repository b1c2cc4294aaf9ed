"""Each model's share of each condition, as rows of bars."""

import textwrap
from typing import NamedTuple

import numpy as np
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from numpy.typing import NDArray

from categorylab.reports.classification.styles import condition_title, model_style
from categorylab.reports.figure_style import FAINT, MUTED
from categorylab.reports.panels import mark

_WIDTH_PER_MODEL = 1.8


class Row(NamedTuple):
    # Structure and number of features, or None for everyone.
    condition: tuple[str, int] | None
    participants: int
    shares: NDArray[np.float64]


def share_bars(rows: list[Row], models: list[str], caption: str, warning: str | None) -> Figure:
    """Each model has its own column, so colour carries nothing."""
    # With one condition, the last row, for everyone, would repeat it.
    rows = rows[:1] if len(rows) == 2 else rows
    labels = [
        textwrap.fill(condition_title(*row.condition), 27) if row.condition else "Everyone"
        for row in rows
    ]
    structures = [row.condition and row.condition[0] for row in rows]

    # In inches from the top left corner.
    longest = max(len(line) for label in labels for line in label.split("\n"))
    width, first_column = _WIDTH_PER_MODEL * len(models), 0.75 + 0.08 * longest
    column_width = (width - first_column) / len(models)
    top = 0.75 if warning else 0.4
    middles, bottom = [], top
    for index, label in enumerate(labels):
        bottom += 0.13 if index and structures[index] != structures[index - 1] else 0
        row_height = 0.3 + 0.17 * label.count("\n")
        middles.append(bottom + row_height / 2)
        bottom += row_height

    height = bottom + 0.42
    figure = Figure(figsize=(width, height))
    mark(figure, warning)
    canvas = figure.add_axes((0, 0, 1, 1), xlim=(0, width), ylim=(height, 0))
    canvas.set_axis_off()
    canvas.text(first_column - 0.15, top - 0.1, "n", ha="right", color=MUTED)
    canvas.text((first_column + width) / 2, height - 0.12, caption, ha="center", color=MUTED)
    for label, row, middle in zip(labels, rows, middles, strict=True):
        canvas.text(0.05, middle, label, va="center")
        total = f"{row.participants:,}"
        canvas.text(first_column - 0.15, middle, total, ha="right", va="center", color=MUTED)

    shares = np.array([row.shares for row in rows])
    full = column_width - 0.52
    for column, model in enumerate(models):
        left = first_column + column * column_width
        canvas.text(left, top - 0.1, model.capitalize(), weight="bold")
        for lengths, colour in (
            (np.full(len(rows), full), FAINT),
            (shares[:, column] * full, model_style(model)["color"]),
        ):
            bars = [_bar(left, y, length) for y, length in zip(middles, lengths, strict=True)]
            canvas.add_collection(PolyCollection(bars, facecolors=colour), autolim=False)
        for share, middle in zip(shares[:, column], middles, strict=True):
            canvas.text(left + full + 0.04, middle, f"{share:.0%}", va="center", size=9.5)
    return figure


def _bar(left: float, middle: float, length: float) -> list[tuple[float, float]]:
    top, bottom = middle - 0.11, middle + 0.09
    return [(left, top), (left + length, top), (left + length, bottom), (left, bottom)]
