"""Places a chart's marks, for `chart.html` to draw as SVG."""

from collections.abc import Callable
from math import log
from typing import NamedTuple

from categorylab.tasks.review import Chart, Series

WIDTH, HEIGHT = 520, 250
_LEFT, _RIGHT, _TOP, _BOTTOM = 52, 508, 10, 208
_INSET = 10
_SECONDS = (0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100, 300, 1000)
_X_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)

Ticks = list[tuple[float, str]]


class Plot(NamedTuple):
    chart: Chart
    # All in the drawing's own units.
    series: list[Series]
    x_ticks: Ticks
    y_ticks: Ticks
    size: tuple[int, int] = (WIDTH, HEIGHT)
    frame: tuple[int, int, int] = (_LEFT, _RIGHT, _BOTTOM)


def plot(chart: Chart) -> Plot:
    points = [point for series in chart.series for point in series.points]
    last = int(max([chart.length, *(x for x, _ in points)]))
    share_of, y_ticks = (
        _logarithmic([y for _, y in points]) if chart.unit == "seconds" else _percentages()
    )

    def across(x: float) -> float:
        share = (x - 1) / (last - 1) if last > 1 else 0.5
        return round(_LEFT + _INSET + share * (_RIGHT - _LEFT - 2 * _INSET), 1)

    def up(y: float) -> float:
        return round(_BOTTOM - share_of(y) * (_BOTTOM - _TOP), 1)

    step = next((step for step in _X_STEPS if last / step <= 10), last)
    return Plot(
        chart,
        [s._replace(points=[(across(x), up(y)) for x, y in s.points]) for s in chart.series],
        [(across(x), str(x)) for x in range(step, last + 1, step)],
        [(up(y), label) for y, label in y_ticks],
    )


def _percentages() -> tuple[Callable[[float], float], Ticks]:
    return float, [(share, f"{share:.0%}") for share in (0, 0.25, 0.5, 0.75, 1)]


def _logarithmic(seconds: list[float]) -> tuple[Callable[[float], float], Ticks]:
    """So that one long pause does not flatten the rest. Times past the scale sit on its edge."""
    least, most = min([0.3, *seconds]), max([3, *seconds])
    low = max((tick for tick in _SECONDS if tick <= least), default=_SECONDS[0])
    high = min((tick for tick in _SECONDS if tick >= most), default=_SECONDS[-1])

    def share_of(value: float) -> float:
        return log(min(max(value, low), high) / low) / log(high / low)

    return share_of, [(tick, f"{tick:g} s") for tick in _SECONDS if low <= tick <= high]
