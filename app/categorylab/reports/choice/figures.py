"""Learning curves, a panel for each cell."""

from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from categorylab.reports.choice.results import Results
from categorylab.reports.classification.styles import CHANCE
from categorylab.reports.curves import OBSERVED, block_scale, draw_observed
from categorylab.reports.figure_style import figure_style, series_style, to_svg
from categorylab.reports.kinds import WORDING
from categorylab.reports.options import Progress
from categorylab.reports.panels import accuracy_scale, note_empty, panel_grid
from categorylab.tasks.choice.design import RANDOM, ChoiceDesign
from categorylab.tasks.choice.simulation import quick_runs, simulate


def predicted_figure(design: ChoiceDesign, progress: Progress) -> bytes:
    curves = simulate(design, quick_runs(design), 1, progress)
    with figure_style():
        return to_svg(_with_models(design, design.preview_conditions(), curves)[0])


def learning_curves(design: ChoiceDesign, results: Results) -> Figure:
    people, curves, wording = results.people, results.learning_curves, WORDING[results.kind]
    titles = design.preview_conditions()
    sizes = people.loc[people["analysed"], "cell"].value_counts()
    figure, panels = _with_models(
        design,
        {c: f"{title} (n\xa0=\xa0{sizes.get(c, 0):,})" for c, title in titles.items()},
        results.model_curves,
        [Line2D([], [], label=wording.subjects, **OBSERVED)],
        curves["low"].fillna(curves["accuracy"]).min(),
        wording.warning,
    )
    for cell, panel in panels.items():
        if cell in sizes:
            draw_observed(panel, curves[curves["cell"] == cell], OBSERVED)
        else:
            note_empty(panel)
    return figure


def _with_models(
    design: ChoiceDesign,
    titles: Mapping[str, str],
    curves: pd.DataFrame,
    legend: Sequence[Line2D] = (),
    lowest: float = 1,
    warning: str | None = None,
) -> tuple[Figure, dict[str, Axes]]:
    chance, names, drawn = 1 / len(design.choices), design.models(), set(curves["model"]) - {RANDOM}
    styles: dict[Any, dict[str, Any]] = {
        model: series_style(index) | {"markersize": 4, "markerfacecolor": "white"}
        for index, model in enumerate(names)
        if model in drawn
    }
    figure, grid = panel_grid(
        list(titles.values()),
        columns=2 if len(titles) == 4 else 3,
        panel_height=2.9 if len(titles) <= 3 else 1.9,
        x=block_scale(design.blocks),
        y=accuracy_scale("Proportion correct", min(lowest, chance, curves["accuracy"].min())),
        legend=[
            *legend,
            *(Line2D([], [], label=names[model], **style) for model, style in styles.items()),
            Line2D([], [], label="Random (chance)", **CHANCE),
        ],
        warning=warning,
    )
    panels = dict(zip(titles, grid, strict=True))
    for panel in grid:
        panel.add_line(Line2D(panel.get_xlim(), [chance, chance], **CHANCE))
    for (cell, model), curve in curves.groupby(["cell", "model"]):
        if model in styles:
            panels[str(cell)].add_line(Line2D(curve["block"], curve["accuracy"], **styles[model]))
    return figure, panels
