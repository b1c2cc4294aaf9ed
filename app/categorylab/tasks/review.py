"""What a task shows a researcher of one participant's responses."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from statistics import fmean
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
    # For `templates/dashboard/watch/NAME.html`, which lists every trial.
    parts: Sequence[Json]


def response_times(answers: Sequence[Json], across: str, length: int) -> Chart:
    """`answers` have `trial`, `correct` and `rt_ms`."""
    timed = [answer for answer in answers if answer["rt_ms"] is not None]
    series = [
        Series(name, [(a["trial"], a["rt_ms"] / 1000) for a in timed if a["correct"] == correct])
        for name, correct in (("Right", True), ("Wrong", False))
    ]
    return Chart("Response times", across, length, "seconds", series)


def by_block(
    trials: Iterable[Json], blocks: int, length: int, accuracies: Mapping[int, float]
) -> Review:
    """Of trials in blocks. `accuracies` are for the blocks whose trials an import did not have."""
    in_order = sorted(trials, key=lambda trial: trial["trial"])
    grouped: defaultdict[int, list[Json]] = defaultdict(list)
    for trial in in_order:
        grouped[trial["block"]].append(trial)
    accuracy = {**accuracies, **{b: fmean(t["correct"] for t in own) for b, own in grouped.items()}}
    curve = Series("Right answers", sorted(accuracy.items()))
    return Review(
        [
            Chart("Learning curve", "Block", blocks, "share", [curve]),
            response_times(in_order, "Trial", length),
        ],
        [{"block": b, "accuracy": accuracy[b], "trials": own} for b, own in grouped.items()],
    )
