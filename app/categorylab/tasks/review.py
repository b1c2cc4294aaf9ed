"""What a task shows a researcher of one participant's responses."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from categorylab.validation import Json

# Gives the participant's rows in a table of `store.tables`. Imported rows can have gaps.
RowsOf = Callable[[str], list[Json]]


class Series(NamedTuple):
    name: str
    points: Sequence[tuple[float, float]]


class Chart(NamedTuple):
    title: str
    # What runs along the bottom, from 1 to `length`.
    across: str
    length: int
    # Shares are drawn as lines, and seconds as dots.
    unit: Literal["share", "seconds"]
    series: Sequence[Series]


class Review(NamedTuple):
    charts: Sequence[Chart]
    # For `templates/dashboard/watch/TYPE.html`, which lists every trial.
    parts: Sequence[Json]


def response_times(answers: Sequence[Json], across: str, length: int) -> Chart:
    """`answers` have `trial`, `correct` and `rt_ms`."""
    timed = [answer for answer in answers if answer["rt_ms"] is not None]
    series = [
        Series(name, [(a["trial"], a["rt_ms"] / 1000) for a in timed if a["correct"] == correct])
        for name, correct in (("Right", True), ("Wrong", False))
    ]
    return Chart("Response times", across, length, "seconds", series)
