"""Runs the features, says how each went, and ends with the tables."""

import os
import platform
import time
from collections import defaultdict
from math import inf
from random import Random
from typing import NamedTuple

import httpx
from harness import installation

from features.buttons import NotOfferedError
from features.catalogue import MODELLING, WITH_DATA, WITHOUT_DATA, Feature
from features.designs import DESIGNS, Design
from features.interfaces import python
from features.lab import UNLIMITED, Lab
from features.results import (
    NOT_OFFERED,
    Cell,
    Cells,
    Results,
    Row,
    in_words,
    markdown,
    measured,
    too_fast_growth,
)

_PILOT = 10
# A run that takes more than this share of the limit is not repeated.
_WORTH_REPEATING = 0.1


class Options(NamedTuple):
    only: list[str]
    tasks: list[str]
    sizes: list[int]
    seed: int
    limit: float


def survey(options: Options, baseline: float) -> list[str]:
    """Returns the faults. `baseline` is its time in seconds."""
    start = time.monotonic()
    results: Results = defaultdict(dict)
    faults: list[str] = []
    designs = {task: DESIGNS[task](Random(options.seed)) for task in options.tasks}
    for task, design in designs.items():
        if MODELLING.intersection(options.only):
            _compile_beforehand(design)
        for size in (0, *sorted(options.sizes)):
            features = WITH_DATA if size else WITHOUT_DATA
            if not (chosen := [f for f in features if task in f.tasks and f.group in options.only]):
                continue
            print(f"\n{task}, {f'{size:,} participants' if size else 'without data'}", flush=True)
            with installation() as (server, _):
                lab = Lab(server, design, size or _PILOT, options.seed)
                lab.settle()
                for feature in chosen:
                    cells = results[Row(task, feature.name, feature.through)]
                    cells[size] = _cell(lab, feature, cells, options.limit)
                    _tell(feature, cells[size], baseline)
                faults += lab.faults

    print(
        f"\nSeed {options.seed}, on {os.cpu_count()} cores, Python {platform.python_version()},",
        f"in {(time.monotonic() - start) / 60:.1f} minutes. The baseline took {baseline:.1f} s.\n",
    )
    for task, design in designs.items():
        print(f"- {task.capitalize()}: {design.in_words}.")
    print("", *markdown(results, baseline), sep="\n")
    return [*faults, *too_fast_growth(results)]


def _compile_beforehand(design: Design) -> None:
    """Compiling has a row of its own, and must not count in any other."""
    with installation() as (server, _):
        next(python("first_use", may_compile=True)(Lab(server, design, _PILOT, 1)))


def _cell(lab: Lab, feature: Feature, smaller: Cells, limit: float) -> Cell | str:
    if _expected_seconds(smaller, lab.size) > limit:
        return "not run"
    # Its check needs both runs, however slow the machine.
    lab.limit = UNLIMITED if feature.group == "compile" else limit
    lab.forget_predictions()
    runs = feature.runs(lab)
    try:
        cold = next(runs)
        is_repeated = cold.seconds < _WORTH_REPEATING * lab.limit or lab.has_predictions()
        return Cell(cold, next(runs, None) if is_repeated else None)
    except TimeoutError:
        return f"stopped at {limit:g} s"
    except NotOfferedError:
        return NOT_OFFERED
    except (AssertionError, httpx.HTTPError) as error:
        lab.faults.append(f"{feature.name} ({feature.through}) for {lab.size:,}: {error}")
        return "failed"
    finally:
        runs.close()


def _expected_seconds(smaller: Cells, size: int) -> float:
    """Only to decide whether to try. It is never reported."""
    known = measured(smaller)
    if len(known) < len(smaller):
        return inf
    if len(known) < 2:
        return 0
    (fewer, before), (more, after) = known[-2:]
    each = (after.cold.seconds - before.cold.seconds) / (more - fewer)
    return after.cold.seconds + each * (size - more)


def _tell(feature: Feature, cell: Cell | str, baseline: float) -> None:
    line = f"  {feature.name:36}{feature.through:30}{in_words(cell, baseline):36}"
    if isinstance(cell, Cell):
        runs = [run for run in cell if run]
        line += f"CPU {' / '.join(f'{run.cpu_seconds:.2f}' for run in runs)}  {runs[-1].remark}"
    print(line.rstrip(), flush=True)
