import os
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from categorylab_models import simulate, simulate_conditions, simulate_runs
from categorylab_models.learners import MODELS, Learner
from categorylab_models.simulation.kernel import seed_of_run
from categorylab_models.stimuli import draw_trials

REFERENCE = Path(__file__).parents[1] / "reference"
SINGLE = [0.9, 0.5, 0.5, 0.5]


def test_curves_match_the_reference(paper_curves):
    reference = pd.read_csv(REFERENCE / "learning-curves.csv")
    both = reference.merge(paper_curves, on=["model", "structure", "dimensions", "block"])
    assert len(both) == len(reference) == 270
    assert (both["accuracy_x"] - both["accuracy_y"]).abs().max() < 0.007


def test_random_is_at_chance():
    assert simulate("random", SINGLE, seed=1) == pytest.approx([0.5] * 5, abs=0.005)


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize(
    ("predictiveness", "trials"), [([0.8], 100), (SINGLE, 100), ([0.6] * 16, 2000)]
)
def test_a_stepping_learner_replays_a_simulated_run(model, predictiveness, trials):
    runs, seed = 70, 2**64 - 1
    simulated = simulate_runs(
        model, predictiveness, runs=runs, seed=seed, blocks=trials, trials_per_block=1
    )
    with np.errstate(over="ignore"):
        last_seed = seed_of_run(np.uint64(seed), runs - 1)
    learner = Learner(model, len(predictiveness), last_seed)
    correct = []
    for label, features in zip(*draw_trials(predictiveness, trials, last_seed), strict=True):
        correct.append(learner.predict(features) == label)
        learner.update(features, label)
    assert simulated[-1].tolist() == correct


def test_the_three_entry_points_agree():
    settings = {"runs": 3001, "seed": 5, "blocks": 3, "trials_per_block": 30}
    table = simulate_conditions({("single", 4): SINGLE, ("one", 1): [0.8]}, **settings)
    assert list(table) == ["model", "structure", "dimensions", "block", "accuracy"]
    assert tuple(table["model"].unique()) == MODELS
    for model, rows in table[table["structure"] == "single"].groupby("model"):
        curve, runs = simulate(model, SINGLE, **settings), simulate_runs(model, SINGLE, **settings)
        assert rows["block"].tolist() == [1, 2, 3]
        assert rows["accuracy"].tolist() == curve.tolist()
        assert runs.shape == (3001, 3)
        assert runs.mean(axis=0) == pytest.approx(curve)


def test_runs_and_neighbouring_seeds_share_no_learners():
    settings = {"runs": 5000, "blocks": 100, "trials_per_block": 1}
    runs = np.vstack([simulate_runs("random", [0.5], seed=seed, **settings) for seed in (1, 2)])
    assert len(np.unique(runs, axis=0)) == 10_000
    assert (runs[1:] == runs[:-1]).mean() == pytest.approx(0.5, abs=0.002)


@pytest.mark.parametrize("model", MODELS)
def test_results_do_not_depend_on_the_number_of_cores(model, monkeypatch):
    results = []
    for cores in (1, 2, 7):
        monkeypatch.setenv("NUMBA_NUM_THREADS", str(cores))
        results.append(simulate_runs(model, SINGLE, runs=20_001, seed=3))
    assert all(np.array_equal(result, results[0]) for result in results)


def test_threads_may_simulate_at_once():
    def run(job):
        return simulate(job[0], SINGLE, runs=5000, seed=job[1]).tolist()

    jobs = [(model, seed) for model in MODELS for seed in range(3)]
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(run, jobs)) == [run(job) for job in jobs]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="this system cannot fork")
def test_a_child_forked_during_or_after_compilation_can_simulate(fresh_python, tmp_path):
    fresh_python(
        """
        import multiprocessing, threading
        from numba.core import event
        from categorylab_models import simulate

        def curve():
            return simulate("rule", [0.9, 0.5], runs=5000, seed=1).tolist()

        def curve_in_child():
            with multiprocessing.get_context("fork").Pool(1) as pool:
                return pool.apply_async(curve).get(timeout=120)

        compiling = threading.Event()

        class Listener(event.Listener):
            def on_start(self, _): compiling.set()
            def on_end(self, _): pass

        event.register("numba:compile", Listener())
        threading.Thread(target=curve).start()
        assert compiling.wait(timeout=120)
        assert curve_in_child() == curve() == curve_in_child()
        """,
        NUMBA_CACHE_DIR=tmp_path,
    )


def test_memory_does_not_grow_with_runs(monkeypatch):
    monkeypatch.setenv("NUMBA_NUM_THREADS", "2")
    simulate("random", SINGLE, runs=1, seed=1)
    tracemalloc.start()
    try:
        simulate("random", SINGLE, runs=1_000_000, seed=1)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 2_000_000  # Keeping every run would take 40 MB.


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"model": "exemplar"}, "unknown model"),
        ({"predictiveness": [0.9, -0.1]}, "between 0 and 1"),
        ({"predictiveness": [0.9] * 17}, "1 to 16 features"),
        ({"runs": 0}, "runs"),
        ({"runs": 2.5}, "runs"),
        ({"seed": -1}, "seed"),
        ({"seed": None}, "seed"),
        ({"blocks": 0}, "blocks"),
        ({"trials_per_block": 0}, "trials_per_block"),
        ({"blocks": 21, "trials_per_block": 100}, "2,000, not 2100"),
    ],
)
@pytest.mark.parametrize("function", [simulate, simulate_runs])
def test_bad_arguments_are_named(function, changes, message):
    with pytest.raises(ValueError, match=message):
        function(**{"model": "rule", "predictiveness": SINGLE, "runs": 10, "seed": 1, **changes})


def test_a_condition_must_list_as_many_features_as_it_names():
    with pytest.raises(ValueError, match="'single' with 10 dimensions"):
        simulate_conditions({("single", 10): SINGLE}, seed=1)
