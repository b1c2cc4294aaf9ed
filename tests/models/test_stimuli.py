import numpy as np
import pytest
from scipy.stats import chisquare

from categorylab_models.randomness import random_bits
from categorylab_models.stimuli import draw_trials


def coins(trials, seed, dimensions=16):
    """A trial's label and whether each feature agrees with it, all fair coins in theory."""
    labels, features = draw_trials([0.5] * dimensions, trials, seed)
    return np.column_stack([labels, features == labels[:, None]])


def assert_every_pattern_is_equally_likely(bits):
    patterns = bits @ (1 << np.arange(bits.shape[1]))
    assert 1e-4 < chisquare(np.bincount(patterns, minlength=2 ** bits.shape[1])).pvalue < 1 - 1e-4


def test_the_generator_is_splitmix64():
    # The widely published first outputs for seed 1234567.
    expected = [6457827717110365317, 3203168211198807973, 9817491932198370423]
    assert random_bits(np.uint64(1234567), np.arange(3)).tolist() == expected


@pytest.mark.parametrize("seed", [0, 1, 2**63, 2**64 - 1, np.uint64(2**64 - 1)])
def test_trials_are_zeros_and_ones_fixed_by_the_seed(seed):
    labels, features = draw_trials([0.9, 0.5, 0.5], 100, seed)
    assert (labels.shape, features.shape) == ((100,), (100, 3))
    assert labels.dtype == features.dtype == np.int64
    assert set(labels) == set(features.ravel()) == {0, 1}
    assert np.array_equal(features, draw_trials([0.9, 0.5, 0.5], 100, seed)[1])


def test_each_feature_agrees_with_either_label_at_its_own_rate():
    predictiveness = np.linspace(0, 1, 16)
    labels, features = draw_trials(predictiveness, 1_000_000, seed=1)
    assert labels.mean() == pytest.approx(0.5, abs=0.002)
    for label in (0, 1):
        rates = (features[labels == label] == label).mean(axis=0)
        assert rates == pytest.approx(predictiveness, abs=0.003)
        assert (rates[0], rates[-1]) == (0, 1)


def test_the_label_and_all_sixteen_features_are_independent():
    assert_every_pattern_is_equally_likely(coins(1_000_000, seed=2))


@pytest.mark.parametrize("lag", [1, 2, 20])
def test_trials_are_independent(lag):
    stretches = coins(600_000, seed=3, dimensions=4).reshape(-1, 2, lag, 5)
    pairs = np.concatenate([stretches[:, 0], stretches[:, 1]], axis=-1)
    assert_every_pattern_is_equally_likely(pairs.reshape(-1, 10))


@pytest.mark.parametrize("other_seed", [1, 2, 2**32, 2**63])
@pytest.mark.parametrize("shift", [0, 1])
def test_neighbouring_seeds_are_independent(other_seed, shift):
    first, second = coins(100_001, 0, dimensions=4), coins(100_000, other_seed, dimensions=4)
    assert_every_pattern_is_equally_likely(np.hstack([first[shift:][:100_000], second]))


def test_first_trials_of_consecutive_seeds_are_independent():
    firsts = np.vstack([coins(1, seed, dimensions=2) for seed in range(4000)])
    assert_every_pattern_is_equally_likely(firsts.reshape(-1, 6))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (([], 10, 1), "1 to 16 features"),
        (([0.5] * 17, 10, 1), "1 to 16 features"),
        ((0.9, 10, 1), "1 to 16 features"),
        ((["0.9"], 10, 1), "one number for each"),
        (([1.1], 10, 1), "between 0 and 1"),
        (([float("nan")], 10, 1), "between 0 and 1"),
        (([0.9], 0, 1), "trials"),
        (([0.9], 1_000_001, 1), "trials"),
        (([0.9], 10, -1), "seed"),
        (([0.9], 10, 2**64), "seed"),
        (([0.9], 10, 1.5), "seed"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(ValueError, match=message):
        draw_trials(*arguments)


def test_web_workers_and_bots_load_no_heavy_library(fresh_python):
    process = fresh_python("""
        import sys
        from categorylab_models.learners import Learner
        from categorylab_models.stimuli import draw_trials
        labels, features = draw_trials([0.9], 1, seed=1)
        Learner("limited", 1, seed=1).update(features[0], labels[0])
        print(*{"numba", "scipy", "pandas", "matplotlib"} & set(sys.modules))
    """)
    assert process.stdout.split() == []
