"""Keeps `make benchmark` working. Nothing here depends on how long anything takes."""

from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def _benchmarks(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "benchmarks")


def test_it_seeds_a_study_and_times_a_command_and_a_page(capsys):
    from features.survey import Options, survey

    only = ["reword", "exclude", "erase"]
    assert survey(Options(only, ["sorting"], [10], seed=2, limit=600), baseline=600) == []
    rows = [line for line in capsys.readouterr().out.splitlines() if line.startswith("| erase |")]
    assert [row.split(" | ")[1] for row in rows] == ["command", "page"]
    assert all(row.endswith("MB) |") for row in rows)


@pytest.mark.parametrize(
    ("seconds", "megabytes", "at_fault"),
    [
        ((1, 3, 21), (100, 130, 400), []),
        ((1, 1, 1.4), (100, 99, 120), []),
        ((1, 3, 40), (100, 130, 400), ["seconds"]),
        ((1, 3, 21), (100, 130, 700), ["megabytes"]),
    ],
)
def test_it_notices_growth_beyond_the_data(seconds, megabytes, at_fault):
    from features.meter import Run
    from features.results import Cell, Row, too_fast_growth

    sizes = zip((10, 900, 9000), seconds, megabytes, strict=True)
    cells = {size: Cell(Run(time, time, memory), None) for size, time, memory in sizes}
    faults = list(too_fast_growth({Row("sorting", "export", "command"): cells}))
    assert len(faults) == len(at_fault)
    assert all(what in fault for what, fault in zip(at_fault, faults, strict=True))
