"""The model's answers. HBM_SEEDS=20 checks the reference cases under seeds 1 to 20."""

import json
import os
from pathlib import Path
from random import Random

import numpy as np
import pytest

from categorylab_models import hbm
from categorylab_models.hbm import answers
from categorylab_models.hbm.alpha_integrals import borrowed_memo
from categorylab_models.hbm.diagnostics import split_r_hat
from categorylab_models.hbm.estimate import normalised_exp
from categorylab_models.hbm.evidence import ABSENT, log_joint
from categorylab_models.hbm.exact import with_one_more_item
from categorylab_models.hbm.priors import priors_for
from categorylab_models.hbm.problem import checked_problem
from categorylab_models.hbm.structure import alpha_posteriors, run_over
from categorylab_models.stimuli.sorting import draw_sorting_trial

REFERENCE = Path(__file__).parent.parent / "reference"
CASES = [
    case
    for name in ("hbm-cases.json", "hbm-cases-16-items.json")
    for case in json.loads((REFERENCE / name).read_text())
]
SEEDS = range(1, int(os.environ.get("HBM_SEEDS", 2)) + 1)
SMALL = {"items": [[0, 1], [0, 2], [1, 2]], "probe": 0, "options": [[0, 3], [3, 1]]}


def asked(case, question):
    probe = question["probe"] if question["probe_index"] is None else question["probe_index"]
    return case["items"], probe, question["options"], case["categories"]


def every_grouping(count):
    groupings = np.zeros((1, 1), np.int64)
    for _ in range(count - 1):
        _, groupings = with_one_more_item(groupings)
    return groupings


def draw_from_prior(random, count, features, values):
    """The model as the docs write it, sharing nothing with the code under test."""
    groups = []
    for _ in range(count):
        groups.append(random.choice([*groups, len(set(groups))]))
    rate, mu = random.expovariate(1), random.expovariate(1)
    items = np.empty((count, features), np.int64)
    for feature in range(features):
        alpha = random.expovariate(rate)
        beta = np.random.default_rng(random.getrandbits(32)).dirichlet(np.full(values, mu))
        urns = np.tile(alpha * beta, (count, 1))
        for item, group in enumerate(groups):
            (items[item, feature],) = random.choices(range(values), urns[group])
            urns[group, items[item, feature]] += 1
    return items


@pytest.mark.parametrize("case", [case for case in CASES if case["categories"]])
def test_given_categories_give_the_reference_answers(case):
    for question in case["questions"]:
        answer = hbm.answer(*asked(case, question))
        assert answer.probabilities[0] == pytest.approx(question["p_choose_first"], abs=0.002)
        assert answer.p_same == pytest.approx(question["p_same"], abs=0.002)
        assert (answer.error, answer.converged) == (0, True)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("case", [case for case in CASES if not case["categories"]])
def test_inferred_categories_give_the_reference_answers(case):
    for question in case["questions"]:
        tolerance = 0.02 + 2 * question.get("standard_error", 0)
        for seed in SEEDS:
            first, second = hbm.choice_probabilities(*asked(case, question), seed=seed)
            assert first == pytest.approx(question["p_choose_first"], abs=tolerance)
            assert first + second == pytest.approx(1)


def test_the_sampler_recovers_its_own_prior():
    """Averaged over data from the prior, a posterior draw is a draw from the prior."""
    random, priors, rows = Random(1), priors_for(4), []
    effort = hbm.Effort(64, 64, chains=1)
    for seed in range(2000):
        run = run_over(draw_from_prior(random, 6, 3, 4), priors, np.uint64(seed), effort)
        groups = run.groups[:, 0, -1]
        rate, mu = priors.lambdas[run.lambda_nodes[0, -1]], priors.mus[run.mu_nodes[0, -1]]
        (alpha,) = random.choices(priors.alphas, next(alpha_posteriors(run, priors))[0, -1])
        exponentials = np.array([rate, mu, rate * alpha])
        rows.append(
            [len(set(groups)), groups[0] == groups[-1], *exponentials, *np.exp(-exponentials)]
        )
    expected = [sum(1 / n for n in range(1, 7)), 0.5, 1, 1, 1, 0.5, 0.5, 0.5]
    errors = np.std(rows, axis=0) / np.sqrt(len(rows))
    assert np.all(np.abs(np.mean(rows, axis=0) - expected) < 3.5 * errors)


@pytest.mark.parametrize(
    "settings", [{}, {"fixed_lambda": 1, "fixed_mu": 1}, {"fixed_lambda": 5}, {"fixed_mu": 0.2}]
)
def test_sampling_agrees_with_summing_over_every_grouping(settings):
    items = np.array([[0, 0, 1], [0, 0, 2], [1, 1, 2], [1, 1, 0], [0, 1, 1]])
    options = [[0, 0, 3], [3, 3, 1], [1, 1, 1]]
    answer = hbm.answer(items, 0, options, values=4, **settings, effort=hbm.Effort(4000))
    priors, groupings = priors_for(4, **settings), every_grouping(6)
    for option, p_same in zip(options, answer.p_same, strict=True):
        posterior = normalised_exp(log_joint(np.vstack([items, option]), groupings, priors))
        assert p_same == pytest.approx(posterior @ (groupings[:, 0] == groupings[:, -1]), abs=0.01)

    groupings = every_grouping(5)
    posterior = normalised_exp(log_joint(items, groupings, priors))
    together = np.tensordot(posterior, groupings[:, :, None] == groupings[:, None, :], 1)
    assert answer.structure.together == pytest.approx(together, abs=0.025)
    assert answer.structure.groupings[0].tolist() == groupings[posterior.argmax()].tolist()
    exact = [hbm.answer(items, 0, options, groups, values=4, **settings) for groups in groupings]
    log_alphas = posterior @ np.log([given.structure.alphas for given in exact])
    assert np.log(answer.structure.alphas) == pytest.approx(log_alphas, abs=0.1)


def test_fixed_hyperparameters_give_the_answer_worked_by_hand():
    # One item, one binary feature, μ = 1: E[β²] = 1/3, and E[1 / (1 + α)] is Gompertz's constant.
    copy = 0.596347
    same = np.array([copy / 2 + (1 - copy) / 3, (1 - copy) / 6])
    expected = same / (same + np.array([1 / 3, 1 / 6]))
    answer = hbm.answer([[0]], 0, [[0], [1]], ["a"], values=2, fixed_lambda=1, fixed_mu=1)
    assert answer.p_same == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize("supervised", [True, False])
def test_the_model_finds_the_categories_and_the_coherent_features(supervised):
    trial = draw_sorting_trial(4, 4, 1, seed=5)
    categories = trial.categories if supervised else None
    structure = hbm.answer(trial.items, 0, trial.items[:2], categories).structure
    truth = np.equal.outer(trial.categories, trial.categories)
    assert structure.together == pytest.approx(truth.astype(float), abs=0.1)
    assert sorted(np.argsort(structure.alphas)[:4]) == list(trial.coherent)


def test_a_grouping_has_the_same_evidence_alone_and_among_others():
    """Likelihoods are reused between features and groupings that show the same pattern."""
    random, priors = np.random.default_rng(1), priors_for(3)
    items, groupings = random.integers(3, size=(9, 4)), random.integers(ABSENT, 3, size=(400, 9))
    alone = [log_joint(items[row != ABSENT], row[row != ABSENT][None], priors) for row in groupings]
    assert log_joint(items, groupings, priors) == pytest.approx(np.ravel(alone), abs=1e-9)


def test_the_seed_alone_decides_an_answer_whatever_was_worked_out_before():
    trial = draw_sorting_trial(4, 4, 0.6, seed=1)

    def ask(seed, **settings):
        return hbm.choice_probabilities(trial.items, 0, trial.items[:2], None, seed, **settings)

    first = ask(2**64 - 1).tolist()
    with borrowed_memo():  # The next answer gets another one, which is all but full.
        with borrowed_memo() as memo:
            memo["index"], memo["used"] = 0, memo["integrals"].size - 5000
        ask(1, fixed_lambda=1)
        assert ask(2**64 - 1).tolist() == first != ask(0).tolist()
    assert memo["used"] < memo["integrals"].size - 5000


def test_the_reported_error_is_the_spread_over_seeds():
    results = [hbm.answer(**SMALL, seed=seed) for seed in range(40)]
    spread = np.std([result.probabilities[0] for result in results])
    assert np.mean([result.error for result in results]) == pytest.approx(spread, rel=0.35)


def test_an_imprecise_answer_runs_longer_and_is_marked_if_that_is_not_enough(monkeypatch):
    assert hbm.answer(**SMALL, effort=hbm.Effort(16, error=0.002)).error <= 0.002
    short = hbm.Effort(16, most_sweeps=64, error=0.002)
    assert not hbm.answer(**SMALL, effort=short).converged
    monkeypatch.setattr(answers, "FULL", short)
    with pytest.warns(RuntimeWarning, match="not converged"):
        hbm.choice_probabilities(**SMALL)


def test_only_a_plain_answer_may_stop_before_it_is_precise():
    hasty = hbm.Effort(64, 128, log_odds_error=0, negligible=1e-3)
    for coherence, is_plain in ((1, True), (0, False)):
        trial = draw_sorting_trial(2, 8, coherence, seed=1)
        question = next(question for question in trial.questions if question.order == 2)
        problem = checked_problem(trial.items, question.probe, question.options, None)
        estimate = answers.solve(problem, priors_for(), np.uint64(1), hasty)
        assert estimate.converged == (estimate.probabilities.min() < 1e-3) == is_plain


def test_r_hat_notices_chains_that_disagree_or_drift():
    noise = np.random.default_rng(1).normal(size=(4, 1000))
    assert split_r_hat(noise, 1000) < 1.01
    assert split_r_hat(noise + np.c_[[0, 0, 0, 2]], 1000) > 1.2
    assert split_r_hat(noise + np.linspace(0, 4, 1000), 1000) > 1.2
    assert split_r_hat(np.ones((4, 10)), 10) == 1


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("settings", [{}, {"fixed_lambda": 100, "fixed_mu": 100}])
@pytest.mark.parametrize("shape", [(1, 1), (64, 16)])
@pytest.mark.parametrize("distinct", [1, 32])
def test_the_smallest_and_largest_problems_have_finite_answers(shape, distinct, settings):
    items = np.random.default_rng(1).integers(distinct, size=shape)
    new = np.full(shape[1], 31)
    for categories in (None, np.arange(len(items)) % 2):
        question = (items, new, [new, items[0]], categories)
        answer = hbm.answer(*question, values=32, **settings, effort=hbm.Effort(64, 64))
        assert answer.probabilities[0] >= 0.5
        assert np.isfinite([*answer.p_same, *answer.structure.alphas, answer.error]).all()


@pytest.mark.filterwarnings("error")
def test_alphas_are_finite_where_a_likelihood_underflows():
    items, halves = np.arange(64)[:, np.newaxis] % 32, np.arange(64) // 32
    answer = hbm.answer(items, 0, items[:2], halves, values=32, fixed_lambda=100)
    assert np.isfinite(answer.structure.alphas).all()


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"items": []}, "items must give a whole number"),
        ({"items": [[0, 1], [0]]}, "same number of features"),
        ({"items": [[0.5, 1]]}, "whole number"),
        ({"items": [[0, 10]]}, "from 0 to 9"),
        ({"items": [[0, -1]]}, "from 0 to 9"),
        ({"items": [[0, 0]] * 65}, "number of items"),
        ({"items": [[0] * 17]}, "number of features"),
        ({"probe": 3}, "probe"),
        ({"probe": [0]}, "probe must have the items' 2 features"),
        ({"options": [[0, 0]]}, "number of options"),
        ({"categories": [0, 1]}, "3 category labels"),
        ({"values": 33}, "values"),
        ({"fixed_mu": 0}, "fixed_mu"),
        ({"seed": -1}, "seed"),
    ],
)
def test_problems_past_the_limits_are_refused(change, complaint):
    with pytest.raises(ValueError, match=complaint):
        hbm.choice_probabilities(**(SMALL | change))
