"""A grid of panels with shared scales, laid out in inches.

Matplotlib's layout engines draw a figure twice to measure it, and its ticks cost more than the
data do. Fixed margins and sparing ticks keep a report quick, even with hundreds of panels.
"""

import math
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from categorylab.reports.figure_style import FAINT, MUTED, WARNING

WIDTH = 10.0
_LEFT, _RIGHT, _BOTTOM, _GAP, _LINE = 0.75, 0.2, 0.6, 0.25, 0.19
_WIDEST_PANEL = 5.0
_CHARACTERS_PER_INCH = 12


@dataclass(frozen=True)
class Scale:
    label: str
    limits: tuple[float, float]
    ticks: Sequence[float]
    tick_format: str = "g"

    @property
    def tick_labels(self) -> list[str]:
        return [format(tick, self.tick_format) for tick in self.ticks]


def accuracy_scale(label: str, lowest: float) -> Scale:
    """From below chance, or below the lowest value shown, up to 1."""
    tenths = max(0, min(4, math.floor(lowest * 10)))
    ticks = range(10, tenths - 1, -1 if tenths > 2 else -2)
    return Scale(label, (tenths / 10 - 0.02, 1.02), [tick / 10 for tick in ticks], ".1f")


def panel_grid(
    titles: Sequence[str],
    *,
    columns: int,
    panel_height: float,
    x: Scale,
    y: Scale,
    legend: Sequence[Artist],
    warning: str | None,
) -> tuple[Figure, list[Axes]]:
    columns = min(columns, len(titles))
    rows = math.ceil(len(titles) / columns)
    width = min(_WIDEST_PANEL, (WIDTH - _LEFT - _RIGHT + _GAP) / columns - _GAP)
    left = _LEFT + (WIDTH - _LEFT - _RIGHT + _GAP - columns * (width + _GAP)) / 2
    wrapped = [textwrap.fill(title, int(width * _CHARACTERS_PER_INCH)) for title in titles]
    heading = 0.15 + _LINE * max(title.count("\n") + 1 for title in wrapped)
    legend_rows = math.ceil(len(legend) / 6)
    above_legend = 0.4 if warning else 0.05
    top = above_legend + 0.24 * legend_rows + 0.15
    step = heading + panel_height + 0.2
    height = top + rows * step - 0.2 + _BOTTOM

    figure = Figure(figsize=(WIDTH, height))
    mark(figure, warning)
    figure.legend(
        handles=legend,
        loc="upper center",
        bbox_to_anchor=(0.5, 1 - above_legend / height),
        ncols=math.ceil(len(legend) / legend_rows),
        borderaxespad=0,
    )
    centre = (_LEFT + WIDTH - _RIGHT) / 2 / WIDTH
    figure.text(centre, 0.12 / height, x.label, ha="center")
    middle = (_BOTTOM + height - top - heading) / 2 / height
    figure.text((left - 0.52) / WIDTH, middle, y.label, rotation=90, ha="center", va="center")

    panels = []
    for index, title in enumerate(wrapped):
        row, column = divmod(index, columns)
        bottom = _BOTTOM + (rows - 1 - row) * step
        place = (left + column * (width + _GAP)) / WIDTH, bottom / height
        panel = figure.add_axes((*place, width / WIDTH, panel_height / height))
        panel.set_title(title)
        # A tall figure repeats its x ticks, since its foot is then out of sight.
        lowest = index + columns >= len(titles)
        _set_scales(panel, x, y, x_ticks=lowest or row % 3 == 2, y_ticks=column == 0)
        panels.append(panel)
    return figure, panels


def _set_scales(panel: Axes, x: Scale, y: Scale, *, x_ticks: bool, y_ticks: bool) -> None:
    panel.set(xlim=x.limits, ylim=y.limits)
    panel.spines["left"].set_visible(False)
    panel.hlines(y.ticks, *x.limits, color=FAINT, linewidth=0.7, zorder=0)
    for axis, scale, shown in ((panel.xaxis, x, x_ticks), (panel.yaxis, y, y_ticks)):
        axis.set_visible(shown)
        if shown:
            axis.set_ticks(scale.ticks, scale.tick_labels)


def mark(figure: Figure, warning: str | None) -> None:
    """Put a warning in the top 0.4 inches."""
    if warning:
        top = 1 - 0.24 / figure.get_figheight()
        figure.text(0.5, top, warning, ha="center", color=WARNING, weight="bold", size=12)


def note_empty(panel: Axes) -> None:
    panel.text(
        0.5, 0.5, "No participants", transform=panel.transAxes, ha="center", color=MUTED, size=10
    )
