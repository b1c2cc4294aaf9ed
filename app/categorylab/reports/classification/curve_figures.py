"""Learning curves: participants alone (Figures 3 and 4), and with the models."""

import math
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from categorylab.reports.classification.results import Results
from categorylab.reports.classification.sample import CELL
from categorylab.reports.classification.styles import (
    CHANCE,
    LEARNERS,
    condition_title,
    model_style,
)
from categorylab.reports.classification.trial_results import TrialResults
from categorylab.reports.curves import OBSERVED, block_scale, draw_observed
from categorylab.reports.figure_style import PINK, series_style
from categorylab.reports.panels import accuracy_scale, note_empty, panel_grid
from categorylab.reports.phrases import counted
from categorylab.tasks.classification.design import ClassificationDesign

_ACCURACY = "Proportion correct"
_CURVES_PER_PANEL = 4
_FITTED: dict[str, Any] = {
    "color": PINK,
    "linestyle": (0, (4, 1.5)),
    "marker": "s",
    "markersize": 4,
    "zorder": 4,
}


def learning_curves(results: Results) -> Figure:
    design, dimensions = results.design, results.design.dimensions
    parts = math.ceil(len(dimensions) / _CURVES_PER_PANEL)
    groups = [group.tolist() for group in np.array_split(sorted(dimensions), parts)]
    contents = [(structure.name, group) for structure in design.structures for group in groups]
    styles = {number: series_style(index) for index, number in enumerate(sorted(dimensions))}
    figure, panels = panel_grid(
        [
            name if parts == 1 else f"{name}, {group[0]}–{group[-1]}\xa0features"
            for name, group in contents
        ],
        columns=parts if parts > 1 else 2 if len(contents) == 4 else 3,
        panel_height=2.9 if len(contents) <= 3 else 2.1,
        x=block_scale(design.blocks),
        y=accuracy_scale(_ACCURACY, _lowest(results)),
        legend=[
            *(Line2D([], [], label=counted(n, "feature"), **style) for n, style in styles.items()),
            Line2D([], [], label="Chance", **CHANCE),
        ],
        warning=results.wording.warning,
    )
    curves = _by(results.learning_curves, CELL)
    for panel, (name, group) in zip(panels, contents, strict=True):
        if not any((name, number) in curves for number in group):
            note_empty(panel)
        _draw_chance(panel)
        for place, number in enumerate(group):
            if (name, number) in curves:
                # Side by side, so that intervals do not hide each other.
                shift = (place - (len(group) - 1) / 2) * min(0.2, 0.02 * design.blocks + 0.02)
                draw_observed(panel, curves[name, number], styles[number], shift)
    return figure


def learning_curves_with_models(results: Results) -> Figure:
    cells = results.sample.counts
    names, numbers, sizes = cells["structure"], cells["dimensions"], cells["analysed"]
    figure, panels = panel_grid(
        [
            f"{condition_title(name, number)} (n\xa0=\xa0{size:,})"
            for name, number, size in zip(names, numbers, sizes, strict=True)
        ],
        columns=_columns(results.design),
        panel_height=2.9 if len(cells) <= 3 else 1.9,
        x=block_scale(results.design.blocks),
        y=accuracy_scale(_ACCURACY, min(_lowest(results), results.model_curves["accuracy"].min())),
        legend=[
            Line2D([], [], label=results.wording.subjects, **OBSERVED),
            *_model_legend(),
        ],
        warning=results.wording.warning,
    )
    observed = _by(results.learning_curves, CELL)
    predicted = _by(results.model_curves, ["model", *CELL])
    for panel, cell in zip(panels, zip(names, numbers, strict=True), strict=True):
        _draw_models(panel, predicted, cell)
        if cell in observed:
            draw_observed(panel, observed[cell], OBSERVED)
    return figure


def models_alone(design: ClassificationDesign, curves: pd.DataFrame) -> Figure:
    cells = list(design.conditions())
    figure, panels = panel_grid(
        [condition_title(*cell) for cell in cells],
        columns=_columns(design),
        panel_height=2.4 if len(cells) <= 3 else 1.4,
        x=block_scale(design.blocks),
        y=accuracy_scale(_ACCURACY, curves["accuracy"].min()),
        legend=_model_legend(),
        warning=None,
    )
    predicted = _by(curves, ["model", *CELL])
    for panel, cell in zip(panels, cells, strict=True):
        _draw_models(panel, predicted, cell)
    return figure


def _model_legend() -> list[Line2D]:
    return [
        *(Line2D([], [], label=model.capitalize(), **model_style(model)) for model in LEARNERS),
        Line2D([], [], label="Random (chance)", **CHANCE),
    ]


def _draw_models(panel: Axes, predicted: dict[Any, pd.DataFrame], cell: tuple[str, int]) -> None:
    _draw_chance(panel)
    for model in LEARNERS:
        curve = predicted[model, *cell]
        line = Line2D(curve["block"], curve["accuracy"], **model_style(model))
        line.set_markevery(math.ceil(len(curve) / 7))
        panel.add_line(line)


def fitted_curves(by_trial: TrialResults, results: Results) -> Figure:
    errors = by_trial.curve_fit.dropna(subset="dimensions")
    cells = list(zip(errors["structure"], errors["dimensions"], strict=True))
    figure, panels = panel_grid(
        [
            f"{condition_title(*cell)} (RMSE\xa0{error:.3f})"
            for cell, error in zip(cells, errors["rmse"], strict=True)
        ],
        columns=_columns(results.design),
        panel_height=2.4 if len(cells) <= 3 else 1.6,
        x=block_scale(results.design.blocks),
        y=accuracy_scale(_ACCURACY, min(_lowest(results), by_trial.curves["simulated"].min())),
        legend=[
            Line2D([], [], label=results.wording.subjects, **OBSERVED),
            Line2D([], [], label="Their most probable models", **_FITTED),
            Line2D([], [], label="Chance", **CHANCE),
        ],
        warning=results.wording.warning,
    )
    observed, simulated = _by(results.learning_curves, CELL), _by(by_trial.curves, CELL)
    for panel, cell in zip(panels, cells, strict=True):
        _draw_chance(panel)
        draw_observed(panel, observed[cell], OBSERVED)
        panel.add_line(Line2D(simulated[cell]["block"], simulated[cell]["simulated"], **_FITTED))
    return figure


def _columns(design: ClassificationDesign) -> int:
    across = len(design.dimensions)
    return 3 if across in (1, 5, 6, 9) else min(across, 4)


def _by(curves: pd.DataFrame, keys: list[str]) -> dict[Any, pd.DataFrame]:
    return dict(iter(curves.groupby(keys)))


def _lowest(results: Results) -> float:
    curves = results.learning_curves
    return float(curves["low"].fillna(curves["accuracy"]).min())


def _draw_chance(panel: Axes) -> None:
    panel.add_line(Line2D(panel.get_xlim(), [0.5, 0.5], **CHANCE))
