"""Accuracy, with the model beside the participants: the paper's Figures 3–5 and two more."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from categorylab.reports.figure_style import BLUE, INK, MUTED, VERMILION
from categorylab.reports.panels import Scale, accuracy_scale, panel_grid
from categorylab.reports.sorting.accuracy import BREAKDOWNS
from categorylab.reports.sorting.factors import NOUNS, design_levels, level_label
from categorylab.reports.sorting.results import Results
from categorylab.tasks.sorting.design import SortingDesign

_SUPERVISION: dict[str, dict[str, Any]] = {
    "supervised": {"color": BLUE, "marker": "o"},
    "unsupervised": {"color": VERMILION, "marker": "s"},
}
_SOURCES: dict[str, dict[str, Any]] = {
    "participants": {"linewidth": 2, "markersize": 6.5, "zorder": 3},
    "model": {"linewidth": 1.3, "linestyle": (0, (4, 2)), "markerfacecolor": "white"},
}
_CHANCE: dict[str, Any] = {"color": MUTED, "linestyle": (0, (1, 2.5)), "linewidth": 1.2}
_BANDS = {"highest": "above 0.5", "middle": "above 0", "lowest": "0 or less"}
_MOST_TICKS = 8


class _Panel(NamedTuple):
    title: str
    breakdown: str


def overview(results: Results) -> Figure:
    return _figure(
        results, [_Panel("(a) By order", "order"), _Panel("(b) By coherence", "coherence")]
    )


def sort_quality(results: Results) -> Figure:
    return _figure(
        results,
        [
            _Panel("(a) By sort quality", "sort-quality"),
            _Panel("(b) By coherence, after sorts in the highest band", "best-sorts"),
        ],
    )


def category_shapes(results: Results) -> Figure:
    return _figure(
        results,
        [
            _Panel("(a) By number of categories", "categories"),
            _Panel("(b) By size of category", "category-size"),
        ],
    )


def model_alone(design: SortingDesign, simulated: pd.DataFrame) -> Figure:
    """`simulated` has a row for each condition and order, with its `supervision` and `accuracy`."""
    contents = [
        _Panel("By order of question", "order"),
        _Panel("By coherence", "coherence"),
        _Panel("By number of categories", "categories"),
    ]
    tables = [
        simulated.groupby(list(BREAKDOWNS[content.breakdown].factors), as_index=False)[["accuracy"]]
        .mean()
        .assign(source="model", low=np.nan, high=np.nan)
        for content in contents
    ]
    return _draw(design, contents, tables, {"model": "Model"}, None)


def _figure(results: Results, contents: Sequence[_Panel]) -> Figure:
    tables = [results.accuracy[content.breakdown] for content in contents]
    names = {"participants": results.wording.subjects, "model": "Model"}
    return _draw(results.design, contents, tables, names, results.wording.warning)


def _draw(
    design: SortingDesign,
    contents: Sequence[_Panel],
    tables: Sequence[pd.DataFrame],
    names: dict[str, str],
    warning: str | None,
) -> Figure:
    shown = pd.concat(tables)
    lowest = min([0.5, *shown["low"].fillna(shown["accuracy"])])
    supervision = [level for level in _SUPERVISION if (shown["supervision"] == level).any()]
    figure, panels = panel_grid(
        [content.title for content in contents],
        columns=len(contents),
        panel_height=3,
        # Each panel has an x axis of its own.
        x=Scale("", (0, 1), []),
        y=accuracy_scale("Proportion correct", lowest),
        legend=[
            *(
                Line2D([], [], label=level.capitalize(), linestyle="", **_SUPERVISION[level])
                for level in supervision
            ),
            *(
                Line2D([], [], label=name, color=INK, marker="o", **_SOURCES[source])
                for source, name in names.items()
            ),
            Line2D([], [], label="Chance", **_CHANCE),
        ],
        warning=warning,
    )
    for panel, content, table in zip(panels, contents, tables, strict=True):
        factor = BREAKDOWNS[content.breakdown].factors[-1]
        _draw_panel(panel, table, factor, design_levels(design, factor), list(names))
    return figure


def _draw_panel(
    panel: Axes, table: pd.DataFrame, factor: str, levels: list[Any], sources: list[str]
) -> None:
    places = (np.arange(len(levels)) + 0.5) / len(levels)
    labels = [_tick_label(factor, level) for level in levels]
    every = -(-len(levels) // _MOST_TICKS)
    panel.set_xticks(places[::every], labels[::every])
    panel.set_xlabel(
        NOUNS[factor].capitalize() + " (adjusted Rand index)" * (factor == "sort_quality")
    )
    panel.add_line(Line2D([0, 1], [0.5, 0.5], **_CHANCE))
    if table.empty:
        panel.text(0.5, 0.75, "No such sorts", ha="center", color=MUTED)
    series = [
        (supervision, source)
        for supervision in _SUPERVISION
        for source in sources
        if (table["supervision"] == supervision).any()
    ]
    for rank, (supervision, source) in enumerate(series):
        rows = table[(table["supervision"] == supervision) & (table["source"] == source)]
        # An empty cell breaks the line, which would otherwise suggest a value there.
        rows = rows.set_index(factor).reindex(levels)
        # Side by side, so that intervals do not hide each other.
        x = places + (rank - (len(series) - 1) / 2) * min(0.025, 0.15 / len(levels))
        style = _SUPERVISION[supervision] | _SOURCES[source]
        ends = np.c_[rows["low"], rows["high"], np.full(len(rows), np.nan)].clip(0, 1)
        panel.add_line(Line2D(x.repeat(3), ends.ravel(), color=style["color"], linewidth=1))
        panel.add_line(Line2D(x, rows["accuracy"], **style))


def _tick_label(factor: str, level: Any) -> str:
    label = level_label(factor, level)
    return f"{label} ({_BANDS[level]})" if factor == "sort_quality" else label
