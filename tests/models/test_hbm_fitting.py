from dataclasses import replace
from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from scipy import integrate, stats
from scipy.special import expit

from categorylab_models import hbm
from categorylab_models.distributed import run_tasks
from categorylab_models.hbm import predictions as predictions_module
from categorylab_models.hbm.rivals import trust_in_features
from categorylab_models.statistics.rand_index import adjusted_rand_index
from categorylab_models.stimuli.sorting import draw_sorting_trial

SHAPES = [(2, 4), (4, 2), (2, 8), (4, 4), (8, 2)]
TRIAL = draw_sorting_trial(2, 4, 0.8, seed=1)
SUPERVISED = hbm.ObservedTrial(TRIAL.items, TRIAL.categories, None, TRIAL.questions)
UNSUPERVISED = hbm.ObservedTrial(TRIAL.items, None, [0, 0, 0, 1, 1, 1, 2, 2], TRIAL.questions)


def probe_of(question):
    return question.probe if question.probe_index is None else question.probe_index


def responses(participant="a", **log_odds):
    rows = [(participant, model, odds, 0) for model, values in log_odds.items() for odds in values]
    return pd.DataFrame(rows, columns=["participant", "model", "log_odds", "choice"])


def test_predictions_are_the_answers_of_each_variant():
    table = hbm.predict([SUPERVISED, UNSUPERVISED], seed=3)
    table = table.set_index(["trial", "question", "model"])
    assert list(table) == ["log_odds", "p_same_0", "p_same_1", "error", "converged"]
    assert len(table) == 2 * 2 * 6
    assert table["converged"].all()
    assert not table.xs("random", level="model")["log_odds"].any()
    for trial, model, settings in [
        (0, "hbm", {"categories": TRIAL.categories}),
        (0, "own_sort", {"categories": TRIAL.categories}),
        (1, "hbm", {}),
        (1, "own_sort", {"categories": UNSUPERVISED.sort}),
        (1, "fixed", {"fixed_lambda": 1, "fixed_mu": 1}),
    ]:
        for number, question in enumerate(TRIAL.questions):
            answer = hbm.answer(
                TRIAL.items, probe_of(question), question.options, seed=3, **settings
            )
            row = table.loc[trial, number, model]
            assert expit(row["log_odds"]) == pytest.approx(answer.probabilities[0])
            assert [row["p_same_0"], row["p_same_1"]] == pytest.approx(answer.p_same)


@pytest.mark.parametrize("trial", [SUPERVISED, UNSUPERVISED])
def test_half_is_the_mean_over_every_half_within_its_error(trial):
    table = pd.concat(hbm.predict([trial], seed=seed, models=["half"]) for seed in range(25))
    for question, (_, rows) in zip(TRIAL.questions, table.groupby("question"), strict=True):
        chances = []
        for half in combinations(range(8), 4):
            kept = sorted({*half, question.probe_index} - {None})
            probe = question.probe if question.order == 2 else kept.index(question.probe_index)
            items, categories = (
                np.array(TRIAL.items)[kept],
                trial.given and np.array(trial.given)[kept],
            )
            chances.append(hbm.choice_probabilities(items, probe, question.options, categories)[0])
        predicted = expit(rows["log_odds"])
        assert predicted.mean() == pytest.approx(np.mean(chances), abs=3 * predicted.sem())
        assert rows["error"].mean() == pytest.approx(predicted.std(), rel=0.4)


def test_the_shortcut_trusts_the_half_of_the_features_with_fewest_values():
    items = np.array([[0, 0, 0, 0], [0, 1, 1, 1], [0, 0, 1, 2]])
    assert trust_in_features(items).tolist() == [1, 0.5, 0.5, 0]


def test_a_new_participant_costs_only_their_own_trials(monkeypatch):
    worked_out = []

    def spy(function, trials, progress):
        worked_out.append(len(trials))
        return run_tasks(function, trials, progress)

    monkeypatch.setattr(predictions_module, "run_tasks", spy)
    cache, shares = {}, []
    settings = {"seed": 1, "models": ["hbm"], "cache": cache}
    alone = hbm.predict([UNSUPERVISED], **settings)
    both = hbm.predict([SUPERVISED, UNSUPERVISED], **settings, progress=shares.append)
    hbm.predict([UNSUPERVISED], **settings | {"seed": 2})
    monkeypatch.setattr(predictions_module, "SOURCE_HASH", "edited")
    hbm.predict([UNSUPERVISED], **settings)
    assert (worked_out, shares) == ([1, 1, 1, 1], [1])
    assert both["log_odds"].tolist()[2:] == alone["log_odds"].tolist()
    assert both.equals(hbm.predict([SUPERVISED, UNSUPERVISED], seed=1, models=["hbm"]))


def test_stored_predictions_are_used_only_for_the_same_trial():
    first, second = TRIAL.questions
    trials = [
        UNSUPERVISED,
        replace(UNSUPERVISED, given=UNSUPERVISED.sort),
        replace(UNSUPERVISED, sort=TRIAL.categories),
        replace(UNSUPERVISED, items=np.array(TRIAL.items)[:, ::-1]),
        replace(UNSUPERVISED, questions=[replace(first, options=first.options[::-1]), second]),
    ]
    cache = {}
    hbm.predict(trials, seed=1, models=["own_sort"], cache=cache)
    assert len(cache) == len(trials)
    renamed = [
        replace(UNSUPERVISED, items=table(TRIAL.items), sort="bbbaaacc")
        for table in (np.array, pd.DataFrame)
    ]
    hbm.predict(renamed, seed=1, models=["own_sort"], cache=cache)
    assert len(cache) == len(trials)


def test_predictions_do_not_depend_on_the_number_of_cores(monkeypatch):
    def predict(cores):
        monkeypatch.setenv("NUMBA_NUM_THREADS", str(cores))
        return hbm.predict(
            [UNSUPERVISED, SUPERVISED, replace(SUPERVISED, given=None, sort="a" * 8)], seed=1
        )

    assert predict(1).equals(predict(3))


def test_a_dropout_has_rows_for_the_questions_reached():
    trials = [replace(SUPERVISED, questions=TRIAL.questions[:count]) for count in (0, 1)]
    assert hbm.predict(trials, seed=1)["trial"].tolist() == [1] * 6
    nothing = hbm.predict([], seed=1)
    assert hbm.fit_participants(nothing.assign(participant="a", choice=0)).empty


def test_predictions_refuse_an_unknown_model_and_a_missing_sort():
    with pytest.raises(ValueError, match="model must be one of"):
        hbm.predict([SUPERVISED], seed=1, models=["rule"])
    with pytest.raises(ValueError, match="participant's sort"):
        hbm.predict([replace(UNSUPERVISED, sort=None)], seed=1)


@pytest.mark.parametrize("prior", [(1, 2), (1, 5)])
def test_evidence_matches_adaptive_integration(prior):
    log_odds = np.array([2, 0.5, -1, 6, 3, -0.2, 1])

    def density(log_sensitivity, lapse):
        chances = lapse / 2 + (1 - lapse) * expit(np.exp(log_sensitivity) * log_odds)
        normal = np.exp(-(log_sensitivity**2) / 2) / np.sqrt(2 * np.pi)
        return chances.prod() * normal * prior[1] * (1 - lapse) ** (prior[1] - 1)

    evidence = integrate.dblquad(density, 0, 1, -8, 8, epsabs=1e-6)[0]
    fits = hbm.fit_participants(responses(hbm=log_odds, random=0 * log_odds), lapse_prior=prior)
    assert fits["log_evidence"].tolist() == pytest.approx(np.log([evidence, 0.5**7]), abs=1e-4)
    assert fits["probability"][0] == pytest.approx(evidence / (evidence + 0.5**7), abs=1e-4)
    assert fits["lapse"].isna().tolist() == [False, True]


def test_lapse_and_sensitivity_are_recovered():
    random = np.random.default_rng(1)
    log_odds = random.normal(0, 2, 1500)
    choices = stats.bernoulli.rvs(0.1 + 0.8 * expit(-2 * log_odds), random_state=random)
    fit = hbm.fit_participants(responses(hbm=log_odds).assign(choice=choices)).iloc[0]
    assert fit["lapse"] == pytest.approx(0.2, abs=0.06)
    assert fit["sensitivity"] == pytest.approx(2, abs=0.6)


@pytest.mark.parametrize(
    ("table", "complaint"),
    [
        (responses(hbm=[1]).drop(columns="choice"), "lacks these columns: choice"),
        (responses(hbm=[1]).assign(choice=2), "0 or 1"),
        (responses(hbm=[np.nan]), "log odds"),
        (responses(hbm=[1, 2], random=[0]), "same responses"),
    ],
)
def test_unusable_responses_are_refused(table, complaint):
    with pytest.raises(ValueError, match=complaint):
        hbm.fit_participants(table)


@pytest.mark.parametrize("model", hbm.SORTING_MODELS)
def test_a_simulated_sorter_answers_as_often_as_its_model_predicts(model):
    trial = draw_sorting_trial(2, 4, 0.6, seed=2)
    sorter, question = hbm.SimulatedSorter(model, seed=1, lapse=0.2), trial.questions[0]
    seen = sorter.observe(trial, supervised=False)
    log_odds = hbm.predict([seen], seed=1, models=[model])["log_odds"][0]
    asked = (trial.items, None, seen.sort, probe_of(question), question.options)
    choices = [sorter.choose(*asked) for _ in range(200)]
    assert np.mean(choices) == pytest.approx(0.1 + 0.8 * expit(-log_odds), abs=0.11)


def test_a_simulated_sorter_finds_clear_categories():
    sorter = hbm.SimulatedSorter("hbm", seed=1)
    trials = [draw_sorting_trial(*shape, 1, seed=1) for shape in SHAPES]
    assert np.mean([adjusted_rand_index(sorter.sort(t.items), t.categories) for t in trials]) > 0.8
    assert sorter.sort([[1, 2]]) == (0,)


def test_simulation_shows_the_papers_pattern():
    table = hbm.simulate_design(SHAPES, [0.6, 0.8, 1], [True, False], runs=20, seed=1)
    cells = table.groupby(["supervised", "coherence", "order"])
    errors = cells["standard_error"].agg(np.linalg.norm) / len(SHAPES)
    # An independent implementation's means, to two decimals, with standard errors up to 0.017.
    expected = [0.74, 0.76, 0.95, 0.94, 1, 1, 0.92, 0.90, 0.98, 0.99, 1, 1]
    assert np.all(np.abs(cells["accuracy"].mean() - expected) < 0.005 + 4 * errors)


def test_a_cell_is_the_same_in_any_design():
    small = hbm.simulate_design([(2, 4)], [0.6], [False], runs=3, seed=1)
    large = hbm.simulate_design([(4, 2), (2, 4)], [0.6], [True, False], runs=3, seed=1)
    assert small.equals(large.tail(2).reset_index(drop=True))


def test_recovery_tells_guessers_from_learners():
    shares = []
    table = hbm.recover(
        [(4, 2)] * 4, [0.8, 1], [True], participants=3, lapse=0, seed=1, progress=shares.append
    )
    counts = table.pivot_table("count", "true_model", "chosen_model")
    assert counts.shape == (6, 6)
    assert (counts.sum(axis=1) == 3).all()
    assert counts.loc["random", "random"] >= 2
    assert counts.loc["hbm", "random"] == 0
    assert shares[-1] == 1


def test_the_error_of_the_evidence_matches_its_spread_under_noisy_predictions():
    random = np.random.default_rng(1)
    chance = random.uniform(0.3, 0.9, 40)
    choice = (random.random(40) > chance).astype(int)
    noisy = chance + random.normal(0, 0.01, (200, 40))
    responses = pd.DataFrame(
        {
            "participant": np.repeat(range(200), 40),
            "model": "half",
            "log_odds": np.log(noisy / (1 - noisy)).ravel(),
            "choice": np.tile(choice, 200),
            "error": 0.01,
        }
    )
    fits = hbm.fit_participants(responses)
    assert fits["error"].mean() == pytest.approx(fits["log_evidence"].std(), rel=0.15)
