"""What was measured: its table, and whether it grows faster than the data."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from features.meter import Run

# How far above proportion a cost may grow, and the least change that is more than noise.
_LEEWAY = 1.5
_NOISE = {"seconds": 0.05, "megabytes": 10}
_NOISE_SHARE = 0.2
_WORST = 8
NOT_OFFERED = "not offered"


class Row(NamedTuple):
    task: str
    feature: str
    through: str


class Cell(NamedTuple):
    cold: Run
    warm: Run | None


# By number of participants, which is 0 where it makes no difference. Text says why there is none.
Cells = dict[int, Cell | str]
Results = dict[Row, Cells]


def measured(cells: Cells) -> list[tuple[int, Cell]]:
    return [(size, cell) for size, cell in sorted(cells.items()) if isinstance(cell, Cell)]


def too_fast_growth(results: Results) -> Iterator[str]:
    """Compares the two largest sizes. What the smallest of three costs is taken as fixed."""
    for row, cells in results.items():
        if len(known := measured(cells)) < 2:
            continue
        (fewer, smaller), (more, larger) = known[-2:]
        for what, noise in _NOISE.items():
            fixed = getattr(known[0][1].cold, what) if len(known) > 2 else 0
            before, after = getattr(smaller.cold, what), getattr(larger.cold, what)
            share = max(before - fixed, noise, _NOISE_SHARE * fixed)
            if after - fixed > _LEEWAY * share * more / fewer:
                yield (
                    f"{_name(row)} grows faster than the data: {before:.2f} {what} for {fewer:,} "
                    f"participants, and {after:.2f} for {more:,}."
                )


def in_words(cell: Cell | str, baseline: float) -> str:
    if isinstance(cell, str):
        return cell
    cold, warm = cell
    megabytes = max(cold.megabytes, warm.megabytes if warm else 0)
    times = f"{_figure(cold.seconds)} / {_figure(warm.seconds) if warm else 'not run'}"
    return f"{times} ({_figure(cold.seconds / baseline)}×, {megabytes:,.0f} MB)"


def markdown(results: Results, baseline: float) -> Iterator[str]:
    yield "Seconds cold / warm (cold against the baseline, peak memory)."
    yield "Bold is slower than the baseline, or too slow for the limit."
    fixed = {row: cells for row, cells in results.items() if 0 in cells}
    if tasks := list(dict.fromkeys(row.task for row in fixed)):
        lines = {
            row[1:]: [fixed.get(row._replace(task=task), {}).get(0, "") for task in tasks]
            for row in fixed
        }
        yield from _table("Without data", [task.capitalize() for task in tasks], lines, baseline)
    for task in dict.fromkeys(row.task for row in results if row not in fixed):
        own = {row: c for row, c in results.items() if row.task == task and row not in fixed}
        sizes = [f"{size:,} participants" for size in next(iter(own.values()))]
        lines = {row[1:]: list(cells.values()) for row, cells in own.items()}
        yield from _table(task.capitalize(), sizes, lines, baseline)
    yield from _worst(results, baseline)


def _table(
    title: str, columns: list[str], lines: dict[tuple[str, str], list[Cell | str]], baseline: float
) -> Iterator[str]:
    yield from ("", f"### {title}", "", _line(["Feature", "Through", *columns]))
    yield "|---" * (2 + len(columns)) + "|"
    for names, cells in lines.items():
        yield _line([*names, *(_marked(cell, baseline) for cell in cells)])


def _marked(cell: Cell | str, baseline: float) -> str:
    is_slow = (
        cell.cold.seconds > baseline if isinstance(cell, Cell) else cell not in ("", NOT_OFFERED)
    )
    return f"**{in_words(cell, baseline)}**" if is_slow else in_words(cell, baseline)


def _worst(results: Results, baseline: float) -> Iterator[str]:
    """Each row's longest wait, among the rows that have the longest."""
    longest = [
        max((cell.cold.seconds, size, row) for size, cell in measured(cells))
        for row, cells in results.items()
        if measured(cells)
    ]
    yield from ("", "### The longest waits measured", "")
    yield from (
        _line(["Feature", "Participants", "Seconds", "Against the baseline"]),
        "|---" * 4 + "|",
    )
    for seconds, size, row in sorted(longest, reverse=True)[:_WORST]:
        people = f"{size:,}" if size else ""
        yield _line([_name(row), people, _figure(seconds), f"{_figure(seconds / baseline)}×"])


def _name(row: Row) -> str:
    return f"{row.feature} ({row.task}, {row.through})"


def _line(cells: Sequence[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _figure(number: float) -> str:
    return f"{number:.0f}" if number >= 10 else f"{number:.2g}"
