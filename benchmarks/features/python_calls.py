"""A notebook's calls. Run as `python_calls.py NAME SIZE`, beside `design.json` and `data/`.

It makes the call once for each line of input, and answers with the number of functions compiled.
"""

import json
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

Call = Callable[[], object]


def _learning(task: Any) -> tuple[dict[tuple[str, int], list[float]], dict[str, Any]]:
    conditions = {
        (each["name"], legs): (each["predictiveness"] + each["predictiveness"][-1:] * legs)[:legs]
        for each in task["structures"]
        for legs in task["dimensions"]
    }
    return conditions, {name: task[name] for name in ("blocks", "trials_per_block")} | {"seed": 1}


def _sorting(task: Any) -> tuple[list[tuple[int, int]], list[float], list[bool]]:
    shapes = [(shape["categories"], shape["items_per_category"]) for shape in task["shapes"]]
    return shapes, task["coherence"], [True, False]


def _finishers() -> Any:
    import pandas as pd

    trials = pd.read_csv("data/trials.csv")
    answered = trials.groupby("participant")["trial"].transform("size")
    return trials[answered == answered.max()]


def _blocks() -> Any:
    keys = ["participant", "structure", "dimensions", "timer", "block"]
    return _finishers().groupby(keys, as_index=False).agg(accuracy=("correct", "mean"))


def simulate_conditions(task: Any, _size: int) -> Call:
    from categorylab_models import simulate_conditions

    conditions, options = _learning(task)
    return partial(simulate_conditions, conditions, **options)


def best_fit(task: Any, size: int) -> Call:
    from categorylab_models.fitting import best_fit

    curves: Any = simulate_conditions(task, size)()
    return partial(best_fit, _blocks(), curves)


def fit_trials(_task: Any, _size: int) -> Call:
    from categorylab_models.fitting import fit_trials

    return partial(fit_trials, _finishers(), seed=1)


def bayes_factors(_task: Any, _size: int) -> Call:
    from categorylab_models.statistics import bayes_factors

    return partial(bayes_factors, _blocks(), seed=1)


def recover(task: Any, _size: int) -> Call:
    from categorylab_models.planning import recover

    conditions, options = _learning(task)
    return partial(recover, conditions, **options)


def power(task: Any, _size: int) -> Call:
    from categorylab_models.planning import power

    conditions, options = _learning(task)
    sizes = [each * len(conditions) for each in (5, 10, 20, 30, 50, 75, 100)]  # As the command's.
    options |= {"comparison": "interaction", "sample_sizes": sizes, "repeats": 200}
    return partial(power, conditions, **options)


def hbm_choice_probabilities(task: Any, _size: int) -> Call:
    from categorylab_models import hbm
    from categorylab_models.hbm.cells import crossed

    trial = crossed(*_sorting(task))[0].draw(1)
    question = trial.questions[0]
    return partial(hbm.choice_probabilities, trial.items, question.probe, question.options, seed=1)


def hbm_simulate_design(task: Any, _size: int) -> Call:
    from categorylab_models import hbm

    return partial(hbm.simulate_design, *_sorting(task), runs=200, seed=1)


def hbm_predict(task: Any, size: int) -> Call:
    from categorylab_models import hbm
    from categorylab_models.hbm.cells import crossed

    sorter = hbm.SimulatedSorter("shortcut", seed=1)
    trials = [
        sorter.observe(cell.draw(cell.seed_for(1, person)), cell.supervised)
        for cell in crossed(*_sorting(task))
        for person in range(size)
    ]
    return partial(hbm.predict, trials, seed=1)


def hbm_fit_participants(task: Any, size: int) -> Call:
    """On random log odds, without the Monte Carlo errors that an analysis also carries through."""
    import numpy as np
    import pandas as pd

    from categorylab_models import hbm
    from categorylab_models.hbm.cells import crossed

    random, answers = np.random.default_rng(1), 2 * len(crossed(*_sorting(task)))
    keys = {"participant": range(size), "answer": range(answers), "model": hbm.SORTING_MODELS}
    table = pd.MultiIndex.from_product(list(keys.values()), names=list(keys)).to_frame(index=False)
    table["choice"] = random.integers(2, size=size * answers).repeat(len(hbm.SORTING_MODELS))
    return partial(hbm.fit_participants, table.assign(log_odds=random.normal(0, 2, len(table))))


def hbm_recover(task: Any, _size: int) -> Call:
    from categorylab_models import hbm

    return partial(hbm.recover, *_sorting(task), participants=20, lapse=0.1, seed=1)


def first_use(_task: Any, _size: int) -> Call:
    """A little of all that a task computes, which needs every kernel that it has."""
    from categorylab.cli.sources import file_data
    from categorylab.reports.options import AnalysisOptions
    from categorylab.reports.planning_options import PowerOptions, RecoveryOptions

    definition, dataset = file_data("data", None, None)
    task = definition.task

    def quietly(_share: float, _doing: str) -> None:
        pass

    def use() -> None:
        task.report(dataset, AnalysisOptions(runs=1), quietly)
        task.recovery("", RecoveryOptions(participants=12), quietly)
        if task.comparisons():
            task.power("", 1, PowerOptions(sizes=[20], repeats=2), None, quietly)

    return use


def main(name: str, size: str) -> None:
    from numba.core.event import install_recorder

    task = json.loads(Path("design.json").read_text(encoding="utf-8"))
    call = globals()[name.replace(".", "_")](task, int(size))
    for _ in sys.stdin:
        with install_recorder("numba:compile") as recorder:
            call()
        print(f"compiled {sum(event.is_start for _, event in recorder.buffer)}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
