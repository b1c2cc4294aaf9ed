import numpy as np
import pandas as pd
import pytest
from joblib import parallel_config

from categorylab.studies import files
from categorylab_models import simulate
from categorylab_models.distributed import cluster
from categorylab_models.planning import default_mixture, mixture_from_pilot, power
from categorylab_models.planning.power_mixture import checked_mixture
from categorylab_models.planning.power_studies import Population
from shared_data import real_data

CONDITIONS = {
    (structure, dimensions): [0.9] + [others] * (dimensions - 1)
    for structure, others in (("all", 0.9), ("single", 0.5))
    for dimensions in (2, 16)
}
OUTCOMES = ["above_10", "below_tenth", "neither"]


def mixture(*rows):
    return pd.DataFrame(rows, columns=["model", "lapse", "weight"])


def run(conditions=CONDITIONS, **changes):
    arguments = {"blocks": 5, "trials_per_block": 20, "comparison": "structure"}
    arguments |= {"sample_sizes": [24], "repeats": 30, "seed": 1}
    return power(conditions, **arguments | changes)


def simulated_accuracy(*rows):
    population = Population(CONDITIONS, 5, 20, checked_mixture(mixture(*rows)))
    return population.accuracy(CONDITIONS["single", 2], 20_000, np.random.default_rng(1))


def test_power_grows_with_the_sample_and_sizes_fill_conditions_equally():
    progress = []
    table = run(sample_sizes=[400, 9, 12, 40], progress=progress.append)
    assert list(table) == ["participants", "per_condition", *OUTCOMES] + [
        f"{outcome}_se" for outcome in OUTCOMES
    ]
    assert table["participants"].tolist() == [12, 40, 400]
    assert table["per_condition"].tolist() == [3, 10, 100]
    assert table["above_10"].is_monotonic_increasing
    assert table["above_10"].iloc[0] < 0.5 < 0.9 < table["above_10"].iloc[-1]
    np.testing.assert_allclose(table[OUTCOMES].sum(axis="columns"), 1)
    np.testing.assert_allclose(table["neither_se"] ** 2, table.eval("neither * (1 - neither) / 30"))
    assert progress == sorted(progress)
    assert progress[-1] == 1


@pytest.mark.parametrize("comparison", ["block", "learning-rate"])
def test_slopes_are_refused(comparison):
    with pytest.raises(ValueError, match="level off"):
        run(comparison=comparison)


def test_guessers_give_evidence_against_an_effect():
    table = run(sample_sizes=[400], mixture=mixture(("random", 0, 1)))
    assert table["below_tenth"].item() > 0.7
    assert table["above_10"].item() < 0.1


def test_pure_learners_promise_more_than_the_default_mixture():
    design = {"conditions": files.load("amoeba-structure").task.conditions()}
    design |= {"comparison": "dimensions", "sample_sizes": [90]}
    pure = run(mixture=mixture(("limited", 0, 1)), **design)
    assert pure["above_10"].item() > run(**design)["above_10"].item() + 0.2


def test_a_comparison_within_a_structure_uses_only_that_structure():
    pure = {"mixture": mixture(("rule", 0, 1)), "sample_sizes": [80]}
    single = run(comparison="dimensions-in-single", **pure)
    assert single["participants"].item() == 80
    assert single["above_10"].item() > 0.9
    assert run(comparison="dimensions-in-all", **pure)["above_10"].item() < 0.1


def test_studies_that_cannot_support_the_comparison_count_as_neither():
    assert run(comparison="interaction", sample_sizes=[4, 8], repeats=3)["neither"][0] == 1
    never_learns = {("a", 1): [0.5], ("b", 1): [0.5]}
    assert run(never_learns, blocks=2, trials_per_block=1, sample_sizes=[4])["neither"][0] > 0.9


def test_the_result_depends_on_the_seed_and_not_on_workers_or_other_sizes(monkeypatch):
    table = run(sample_sizes=[24, 32])
    assert not run(sample_sizes=[24, 32], seed=2).equals(table)
    monkeypatch.setenv("NUMBA_NUM_THREADS", "1")
    assert run().equals(table[:1])
    monkeypatch.setenv("NUMBA_NUM_THREADS", "2")
    with parallel_config(backend="loky"):
        assert run().equals(table[:1])


def test_people_are_drawn_by_weight_and_a_lapse_is_a_fair_coin():
    found = simulated_accuracy(("rule", 0.4, 3), ("random", 0, 1)).mean(axis=0)
    expected = 0.5 + 0.75 * 0.6 * (simulate("rule", CONDITIONS["single", 2], seed=1) - 0.5)
    np.testing.assert_allclose(found, expected, atol=0.005)


def test_someone_who_always_lapses_varies_as_a_coin_does():
    found = simulated_accuracy(("optimal", 1, 1))
    np.testing.assert_allclose(np.cov(found.T), np.eye(5) * 0.25 / 20, atol=0.0005)


def pilot_from(people_mixture, people=400):
    population = Population(CONDITIONS, 5, 20, checked_mixture(people_mixture))
    generator = np.random.default_rng(2)
    return pd.DataFrame(
        [
            (f"{key} {person}", *key, block, accuracy)
            for key, predictiveness in CONDITIONS.items()
            for person, curve in enumerate(population.accuracy(predictiveness, people, generator))
            for block, accuracy in enumerate(curve, 1)
        ],
        columns=["participant", "structure", "dimensions", "block", "accuracy"],
    )


def fitted_to(pilot, conditions=CONDITIONS, **options):
    return mixture_from_pilot(pilot, conditions, blocks=5, trials_per_block=20, seed=1, **options)


def test_a_pilot_shows_that_people_guess_in_hard_conditions_only():
    truth = pd.DataFrame(
        {"model": ["random", "optimal"], "lapse": 0, "weight_hard": [1, 0], "weight_easy": [0, 1]}
    )
    found = fitted_to(pilot_from(truth)).groupby("model").sum()
    assert found.loc["random", "weight_hard"] > 0.85
    assert found.loc["optimal", "weight_easy"] > 0.9


def test_the_default_is_the_fit_to_the_real_pilot():
    trials = pd.read_csv(real_data("experiment-1-pilot-trials.csv"))
    trials = trials[trials.groupby("participant")["trial"].transform("size") == 100]
    scored = trials.assign(accuracy=trials["label"] == trials["response"])
    keys = ["participant", "structure", "dimensions", "block"]
    pilot = scored.groupby(keys)["accuracy"].mean().reset_index()
    found = fitted_to(pilot, files.load("amoeba-structure").task.conditions(), default_worth=0)
    pd.testing.assert_frame_equal(found, default_mixture(), atol=0.002)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"conditions": {}}, "conditions must map"),
        ({"conditions": {"all": [0.9]}}, "conditions must map"),
        ({"conditions": {("all", 2): [0.9]}}, "lists the predictiveness of 1"),
        ({"conditions": {("all", 1): [0.9]}}, "structure has only one level"),
        ({"blocks": 1}, "more than one block"),
        ({"trials_per_block": 0}, "trials_per_block must be"),
        ({"comparison": "colour"}, "unknown comparison"),
        ({"comparison": "timer"}, "ignore the timer"),
        ({"sample_sizes": []}, "at least one number"),
        ({"sample_sizes": 100}, "at least one number"),
        ({"sample_sizes": [0]}, "a sample size must be"),
        ({"repeats": 0}, "repeats must be"),
        ({"seed": -1}, "seed must be"),
        ({"mixture": {"rule": 1}}, "columns model, lapse, weight"),
        ({"mixture": mixture()}, "at least one above 0"),
        ({"mixture": mixture(("exemplar", 0, 1))}, "unknown model 'exemplar'"),
        ({"mixture": mixture(("rule", 1.5, 1))}, "between 0 and 1"),
        ({"mixture": mixture(("rule", np.nan, 1))}, "between 0 and 1"),
        ({"mixture": mixture(("rule", 0, 2), ("limited", 0, -1))}, "0 or more"),
    ],
)
def test_bad_arguments_are_refused(changes, message):
    with pytest.raises(ValueError, match=message):
        run(**changes)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda pilot: pilot[:0], "needs rows"),
        (lambda pilot: pilot[1:], "needs 5 blocks"),
        (lambda pilot: pilot.assign(structure="other"), "conditions does not"),
    ],
)
def test_a_bad_pilot_is_refused(spoil, message):
    with pytest.raises(ValueError, match=message):
        fitted_to(spoil(pilot_from(default_mixture(), people=2)))


def test_a_cluster_gives_identical_results(dask_address):
    with cluster(dask_address):
        remote = run(repeats=60)
    assert remote.equals(run(repeats=60))
