"""The models against the mean curves (Figures 5 and 6), and against individuals (Figure 7)."""

import math
import textwrap
from typing import Any

import numpy as np
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from categorylab.reports.classification.results import Results
from categorylab.reports.classification.sample import CELL
from categorylab.reports.classification.styles import CHANCE, LEARNERS, condition_title, model_style
from categorylab.reports.figure_style import FAINT, MUTED, series_style
from categorylab.reports.panels import accuracy_scale, mark, panel_grid
from categorylab.reports.phrases import counted, decimals

# Over the grid and under the points.
_NOTE: dict[str, Any] = {"bbox": {"color": "white", "pad": 1.5}, "zorder": 1, "size": 9.5}


def model_fit(results: Results) -> Figure:
    points = results.learning_curves.merge(
        results.model_curves, on=[*CELL, "block"], suffixes=("", "_predicted")
    )
    lowest = min(points["accuracy"].min(), points["accuracy_predicted"].min())
    contents = [(name, model) for name in points["structure"].unique() for model in LEARNERS]
    styles: dict[int, dict[str, Any]] = {
        number: series_style(index) | {"linestyle": "none", "alpha": 0.85}
        for index, number in enumerate(sorted(results.design.dimensions))
    }
    figure, panels = panel_grid(
        [f"{model.capitalize()} model, {name}" for name, model in contents],
        columns=len(LEARNERS),
        panel_height=2.6 if len(contents) == len(LEARNERS) else 2.0,
        x=accuracy_scale("Model: proportion correct", lowest),
        y=accuracy_scale(f"{results.wording.subjects}: proportion correct", lowest),
        legend=[
            *(Line2D([], [], label=counted(n, "feature"), **style) for n, style in styles.items()),
            Line2D([], [], label="Perfect fit", **CHANCE),
        ],
        warning=results.wording.warning,
    )
    panel_of = dict(zip(contents, panels, strict=True))
    for _, fit in results.model_fit[results.model_fit["model"].isin(LEARNERS)].iterrows():
        panel = panel_of[fit["structure"], fit["model"]]
        panel.add_line(Line2D([0, 1], [0, 1], **CHANCE))
        note = f"RMSE {fit['rmse']:.3f}"
        if not math.isnan(fit["correlation"]):
            note += f"\nr = {decimals(fit['correlation'], 2)}"
        panel.text(0.03, 0.94, note, transform=panel.transAxes, va="top", **_NOTE)
    for _, cell in points[points["model"].isin(LEARNERS)].groupby(["model", *CELL]):
        first = cell.iloc[0]
        panel_of[first["structure"], first["model"]].add_line(
            Line2D(cell["accuracy_predicted"], cell["accuracy"], **styles[first["dimensions"]])
        )
    return figure


def best_fit(results: Results) -> Figure:
    """A row of bars a condition. Each model has its own column, so colour carries nothing."""
    counts = results.best_fit_counts[results.best_fit_counts.sum(axis="columns") > 0]
    rows = [
        (textwrap.fill(condition_title(name, number), 27), name, cell)
        for (name, number), cell in zip(counts.index, counts.to_numpy(), strict=True)
    ]
    if len(rows) > 1:
        rows.append(("Everyone", "", counts.to_numpy().sum(axis=0)))

    # In inches from the top left corner.
    longest = max(len(line) for label, _, _ in rows for line in label.split("\n"))
    width, first_column = 7.2, 0.65 + 0.072 * longest
    column_width = (width - first_column) / len(counts.columns)
    top = 0.75 if results.wording.warning else 0.4
    middles, bottom = [], top
    for index, (label, structure, _) in enumerate(rows):
        bottom += 0.13 if index and structure != rows[index - 1][1] else 0
        row_height = 0.3 + 0.17 * label.count("\n")
        middles.append(bottom + row_height / 2)
        bottom += row_height

    height = bottom + 0.42
    figure = Figure(figsize=(width, height))
    mark(figure, results.wording.warning)
    canvas = figure.add_axes((0, 0, 1, 1), xlim=(0, width), ylim=(height, 0))
    canvas.set_axis_off()
    canvas.text(first_column - 0.15, top - 0.1, "n", ha="right", color=MUTED)
    caption = "Share of participants whom each model fits best"
    canvas.text((first_column + width) / 2, height - 0.12, caption, ha="center", color=MUTED)
    for (label, _, cell), middle in zip(rows, middles, strict=True):
        canvas.text(0.05, middle, label, va="center")
        total = f"{cell.sum():,}"
        canvas.text(first_column - 0.15, middle, total, ha="right", va="center", color=MUTED)

    shares = np.array([cell / cell.sum() for _, _, cell in rows])
    full = column_width - 0.48
    for column, model in enumerate(counts.columns):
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
