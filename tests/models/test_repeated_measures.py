import numpy as np
import pytest
from scipy import stats

from categorylab_models.statistics.repeated_measures import (
    UntestableError,
    paired_t_test,
    repeated_measures_anova,
)

# Seven participants × two levels of a × three levels of b.
SCORES = 0.1 * np.array(
    [
        [[9, 8, 10], [5, 7, 9]],
        [[7, 9, 9], [6, 6, 10]],
        [[8, 10, 10], [3, 8, 8]],
        [[6, 6, 9], [5, 4, 9]],
        [[10, 9, 10], [7, 9, 7]],
        [[5, 8, 8], [4, 7, 10]],
        [[8, 7, 10], [2, 6, 9]],
    ]
)


@pytest.mark.parametrize(("tails", "alternative"), [(2, "two-sided"), (1, "greater")])
@pytest.mark.parametrize("shift", [-0.2, 0, 0.2])
@pytest.mark.parametrize("count", [2, 18])
def test_the_paired_test_agrees_with_scipy(tails, alternative, shift, count):
    first, second = np.random.default_rng(count).random((2, count)) + np.array([[shift], [0]])
    test = paired_t_test(first, second, tails=tails)
    expected = stats.ttest_rel(first, second, alternative=alternative)
    assert (test.t, test.df, test.p) == pytest.approx((*expected[:1], expected.df, expected.pvalue))
    interval = stats.ttest_rel(first, second).confidence_interval()
    assert (test.low, test.high) == pytest.approx(tuple(interval))
    assert test.cohens_dz == pytest.approx(expected.statistic / count**0.5)


# From R's aov(y ~ a * b + Error(participant / (a * b))), and anova.mlm(test = "Spherical").
@pytest.mark.parametrize(
    ("factors", "f", "dfs", "p", "epsilon", "corrected_p", "sums_of_squares"),
    [
        ([0], 17.5, (1, 6), 0.00579220467, 1, 0.00579220467, (0.2916666667, 0.1)),
        ([1], 14.38554217, (2, 12), 0.00065009063, 0.9879, 0.00069225493, (0.6633333, 0.2766667)),
        ([0, 1], 4.330097087, (2, 12), 0.0383955668, 0.8095, 0.0512719151, (0.1061905, 0.1471429)),
    ],
)
def test_the_anova_agrees_with_r(factors, f, dfs, p, epsilon, corrected_p, sums_of_squares):
    effect = repeated_measures_anova(SCORES, factors)
    assert (effect.df, effect.error_df) == dfs
    assert (effect.f, effect.p, effect.corrected_p) == pytest.approx((f, p, corrected_p))
    assert effect.epsilon == pytest.approx(epsilon, abs=5e-5)
    assert effect.partial_eta_squared == pytest.approx(sums_of_squares[0] / sum(sums_of_squares))


def test_the_one_way_anova_agrees_with_r():
    effect = repeated_measures_anova(SCORES[:, 1])
    assert (effect.f, effect.p) == pytest.approx((12.69592476, 0.001092510934))


@pytest.mark.parametrize(
    ("first", "second", "reason"),
    [
        ([], [], "fewer than two participants"),
        ([0.9], [0.5], "fewer than two participants"),
        ([1, 1, 1], [1, 1, 1], "the same for every participant"),
        ([0, 0], [0, 0], "the same for every participant"),
        # Equal differences, apart from rounding.
        ([0.3, 0.8, 0.7], [0.2, 0.7, 0.6], "the same for every participant"),
    ],
)
def test_scores_that_cannot_support_a_test_say_why(first, second, reason):
    with pytest.raises(UntestableError, match=reason):
        paired_t_test(first, second)
    with pytest.raises(UntestableError, match=reason):
        repeated_measures_anova(np.column_stack([first, second]))


def test_a_factor_with_one_level_has_no_effect_to_test():
    with pytest.raises(UntestableError, match="only one level"):
        repeated_measures_anova(SCORES[:, :1], [0])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: paired_t_test([1, 2], [1, 2, 3]), "same length"),
        (lambda: paired_t_test([1, np.nan], [1, 2]), "finite score"),
        (lambda: paired_t_test([1, 3], [1, 2], tails=3), "1 or 2"),
        (lambda: repeated_measures_anova(SCORES, [2]), "factors must name"),
        (lambda: repeated_measures_anova(SCORES, []), "factors must name"),
    ],
)
def test_malformed_arguments_are_refused(call, message):
    with pytest.raises(ValueError, match=message):
        call()
