import subprocess
import sys
from collections import Counter

import numpy as np
import pytest

from categorylab_models.statistics.rand_index import adjusted_rand_index
from categorylab_models.stimuli.sorting import draw_sorting_trial


def test_the_seed_decides_the_trial():
    assert draw_sorting_trial(4, 4, 0.8, 2**64 - 1) == draw_sorting_trial(4, 4, 0.8, 2**64 - 1)
    assert draw_sorting_trial(4, 4, 0.8, 1) != draw_sorting_trial(4, 4, 0.8, 2)


def test_at_full_coherence_each_category_has_its_own_value_on_four_features():
    trial = draw_sorting_trial(8, 2, 1, seed=3)
    assert Counter(trial.categories) == dict.fromkeys(range(8), 2)
    assert len(trial.coherent) == 4
    for values in np.array(trial.items).T[list(trial.coherent)]:
        assert adjusted_rand_index(values, trial.categories) == 1


def test_a_value_that_is_not_kept_is_redrawn_from_all_eight():
    trials = [draw_sorting_trial(1, 2, 0.6, seed) for seed in range(2000)]
    agree = [trial.items[0][f] == trial.items[1][f] for trial in trials for f in trial.coherent]
    assert np.mean(agree) == pytest.approx(0.6**2 + (1 - 0.6**2) / 8, abs=0.02)


@pytest.mark.parametrize("seed", range(10))
def test_the_right_option_shares_the_coherent_features_and_the_wrong_one_the_rest(seed):
    trial = draw_sorting_trial(2, 4, 0.6, seed)
    for question in trial.questions:
        for position, option in enumerate(question.options):
            shared = np.equal(option, question.probe)
            wanted = shared if position == question.right else ~shared
            assert tuple(np.flatnonzero(wanted)) == trial.coherent
    first, second = sorted(trial.questions, key=lambda question: question.order)
    assert first.probe == trial.items[first.probe_index]
    assert np.max([*trial.items, *first.options]) <= 7
    assert (second.probe_index, second.probe) == (None, (8,) * 8)
    assert set(np.ravel(second.options)) == {8, 9}


def test_no_order_gives_an_answer_away():
    trials = [draw_sorting_trial(2, 4, 0.8, seed) for seed in range(2000)]
    coins = [
        (
            trial.questions[0].order == 1,
            trial.questions[0].right,
            trial.questions[0].right == trial.questions[1].right,
            trial.categories[0],
            0 in trial.coherent,
        )
        for trial in trials
    ]
    assert np.mean(coins, axis=0) == pytest.approx(0.5, abs=0.04)
    neighbours = [trial.categories[0] == trial.categories[1] for trial in trials]
    assert np.mean(neighbours) == pytest.approx(3 / 7, abs=0.04)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ((9, 2, 1, 1), "categories"),
        ((2, 0, 1, 1), "items_per_category"),
        ((2, 2, 60, 1), "coherence"),
        ((2, 2, float("nan"), 1), "coherence"),
        ((2, 2, 1, -1), "seed"),
    ],
)
def test_impossible_trials_are_refused(arguments, complaint):
    with pytest.raises(ValueError, match=complaint):
        draw_sorting_trial(*arguments)


@pytest.mark.parametrize(
    ("a", "b", "index"),
    [
        ("aabb", "yyxx", 1),
        ("aabb", "xyxy", -0.5),
        ("aabb", "xxyz", 4 / 7),
        ("aabb", "xxxx", 0),
        ("aabb", "wxyz", 0),
        ("aaaa", "wxyz", 0),
        ("aaaa", "xxxx", 1),
        ("abcd", "wxyz", 1),
        ("a", "x", 1),
        ("", "", 1),
    ],
)
def test_adjusted_rand_index(a, b, index):
    assert adjusted_rand_index(a, b) == adjusted_rand_index(b, a) == index


def test_groupings_of_different_items_cannot_be_compared():
    with pytest.raises(ValueError, match="same items"):
        adjusted_rand_index([0, 1], [0])


def test_what_web_workers_import_needs_numpy_alone():
    program = (
        "import sys, categorylab_models.stimuli.sorting, categorylab_models.statistics.rand_index;"
        "assert not {'numba', 'scipy', 'pandas'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
