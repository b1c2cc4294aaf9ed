"""The learners' steps against the paper's equations, written out again in exact fractions."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from itertools import accumulate

import numpy as np
import pytest

from categorylab_models.learners import MODELS, Learner
from categorylab_models.learners.registry import steps_of
from categorylab_models.stimuli import draw_trials


class PrintedEquations:
    def __init__(self, model, dimensions, chance):
        self.model = model
        self.options = {
            "optimal": [tuple(range(dimensions))],
            "limited": [(feature,) for feature in range(dimensions)],
            "rule": [(feature, value) for feature in range(dimensions) for value in (0, 1)],
        }[model]
        self.current = self.options[int(chance * len(self.options))]
        self.labels, self.seen, self.matches = Counter(), Counter(), Counter()
        self.right, self.used = Counter(), Counter()

    def predict(self, x):
        if self.model == "rule":
            feature, value = self.current
            return 0 if x[feature] == value else 1
        zero, one = self.posterior(x, 0), self.posterior(x, 1)
        return 0.5 if zero == one else int(one > zero)

    def posterior(self, x, y):
        result = Fraction(self.labels[y] + 1, self.labels.total() + 2)
        for i in self.current:
            result *= Fraction(self.matches[y, i, x[i]] + 1, self.seen[y, i] + 2)
        return result

    def update(self, x, y, correct, chance):
        if self.model != "rule":
            self.labels[y] += 1
            self.seen.update((y, i) for i in self.current)
            self.matches.update((y, i, x[i]) for i in self.current)
        self.used[self.current] += 1
        self.right[self.current] += int(correct)
        if not correct:
            utilities = [Fraction(1 + self.right[h], 2 + self.used[h]) for h in self.options]
            target = Fraction(chance) * sum(utilities)
            totals = zip(self.options, accumulate(utilities), strict=True)
            self.current = next(option for option, total in totals if total > target)


def started(model, dimensions, chance=0.0):
    steps = steps_of(model)
    state = np.zeros(1, steps.STATE)[0]
    steps.start(state, dimensions, chance)
    return steps, state


def answers(model, seed):
    learner = Learner(model, 4, seed)
    result = []
    for label, features in zip(*draw_trials([0.7] * 4, 60, seed=1), strict=True):
        result.append(learner.predict(features))
        learner.update(features, label)
    return result


def test_the_models_are_listed_in_order():
    assert MODELS == ("optimal", "rule", "limited", "random")


@pytest.mark.parametrize("model", ["optimal", "rule", "limited"])
@pytest.mark.parametrize(
    ("predictiveness", "trials", "learners"),
    [
        ([0.6], 40, 20),
        ([0.9, 0.5, 0.5, 0.5], 40, 20),
        ([0.7] * 16, 12, 60),  # Ties between products too large for a float to hold exactly.
        ([0.5] * 16, 2000, 1),
        ([1.0] * 16, 2000, 1),
    ],
)
def test_every_step_follows_the_printed_equations(model, predictiveness, trials, learners):
    generator = np.random.default_rng(1)
    for seed in range(learners):
        chance = generator.random()
        steps, state = started(model, len(predictiveness), chance)
        expected = PrintedEquations(model, len(predictiveness), chance)
        for label, features in zip(*draw_trials(predictiveness, trials, seed), strict=True):
            probability = expected.predict(features)
            assert steps.predict(state, features) == probability
            correct, chance = (generator.random() < probability) == label, generator.random()
            steps.update(state, features, label, correct, chance)
            expected.update(features, label, correct, chance)


def test_optimal_by_hand():
    steps, state = started("optimal", 2)
    assert steps.predict(state, [1, 0]) == 0.5
    steps.update(state, [1, 1], 1, True, 0.0)
    assert steps.predict(state, [1, 0]) == 1  # 2/3 · 2/3 · 1/3 against 1/3 · 1/2 · 1/2
    assert steps.predict(state, [0, 0]) == 0  # 2/3 · 1/3 · 1/3 against the same
    steps.update(state, [0, 0], 0, True, 0.0)
    assert steps.predict(state, [1, 0]) == 0.5


def test_a_tie_survives_rounding():
    # Two labels whose counts mirror each other: equal products, multiplied in opposite orders.
    for seed in range(20):
        steps, state = started("optimal", 16)
        for features in draw_trials(np.linspace(0.1, 0.9, 16), 100, seed)[1]:
            steps.update(state, features, 0, True, 0.0)
            steps.update(state, features[::-1], 1, True, 0.0)
        assert steps.predict(state, [1] * 16) == 0.5


@pytest.mark.parametrize(("chance", "answer"), [(0.39, 1), (0.41, 0), (1 - 2**-53, 0)])
def test_rule_may_draw_the_hypothesis_it_has_just_dropped(chance, answer):
    steps, state = started("rule", 1)
    assert steps.predict(state, [1]) == 1
    steps.update(state, [1], 0, False, chance)  # Utilities 1/3 and 1/2: it stays 2 times in 5.
    assert steps.predict(state, [1]) == answer


def test_limited_carries_only_the_base_rate_to_a_new_feature():
    steps, state = started("limited", 2)
    steps.update(state, [1, 1], 1, True, 0.0)
    steps.update(state, [1, 1], 1, False, 0.99)
    assert steps.attended(state) == (1, 2)
    assert steps.predict(state, [0, 0]) == 1  # Had it watched both: 3/4 · 1/4 against 1/4 · 1/2.
    steps.update(state, [0, 0], 0, True, 0.0)
    assert steps.predict(state, [1, 0]) == 1  # 3/5 · 1/2 against 2/5 · 2/3


@pytest.mark.parametrize("model", MODELS)
def test_the_first_answer_is_a_fair_coin(model):
    firsts = [Learner(model, 3, seed).predict([1, 1, 1]) for seed in range(2000)]
    assert np.mean(firsts) == pytest.approx(0.5, abs=0.04)


def test_asking_twice_gives_the_same_answer():
    learners = [Learner("random", 1, seed) for seed in range(20)]
    assert all(learner.predict([1]) == learner.predict([1]) for learner in learners)


def test_learners_in_threads_do_not_disturb_each_other():
    jobs = [(model, seed) for model in MODELS for seed in range(4)]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda job: answers(*job), jobs)) == [answers(*job) for job in jobs]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Learner("exemplar", 4, 1), "unknown model 'exemplar'.*optimal, rule"),
        (lambda: Learner("rule", 0, 1), "dimensions"),
        (lambda: Learner("rule", 17, 1), "dimensions"),
        (lambda: Learner("rule", 2, -1), "seed"),
        (lambda: Learner("rule", 2, 1).predict([1]), "2 values"),
        (lambda: Learner("rule", 2, 1).predict([1, 2]), "0 or 1"),
        (lambda: Learner("rule", 2, 1).update([1, 0], 2), "label"),
    ],
)
def test_bad_arguments_are_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()
