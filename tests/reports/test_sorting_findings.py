"""The tests on participants' answers and their wording. No model runs here."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from categorylab.reports.sorting.accuracy import BREAKDOWNS, accuracy_table
from categorylab.reports.sorting.factors import sort_quality
from categorylab.reports.sorting.findings import compare
from categorylab.reports.sorting.sample import select_sample
from categorylab.reports.sorting.sentences import about_participants, p_value
from categorylab_models.statistics import paired_bayes_factor
from categorylab_models.statistics.repeated_measures import repeated_measures_anova
from sorting_data import make_dataset, make_design

DESIGN = make_design(shapes=[(2, 4), (4, 2), (2, 8), (4, 4), (8, 2)])
PEOPLE = 12


def answers(chance_right=lambda row: 0.7, **options):
    dataset = make_dataset(DESIGN, range(PEOPLE), chance_right, **options)
    return select_sample(DESIGN, dataset, include_incomplete=False).questions


def said(name, questions):
    finding = compare(name, questions, "participants")
    return about_participants(finding, PEOPLE).replace("\xa0", " ")


def cell_means(questions, *factors):
    return questions.groupby(["participant", *factors])["correct"].mean().unstack(list(factors))


@pytest.fixture(scope="module")
def questions():
    return answers()


@pytest.mark.parametrize(
    ("name", "among", "factor", "first", "second", "alternative"),
    [
        ("supervision", "trial > 0", "supervised", 1, 0, "greater"),
        ("order-supervised", "supervised == 1", "order", 1, 2, "two-sided"),
        ("order-unsupervised", "supervised == 0", "order", 1, 2, "two-sided"),
        ("first-asked", "question == 1", "order", 1, 2, "two-sided"),
    ],
)
def test_t_tests_take_one_mean_per_participant_and_cell(
    questions, name, among, factor, first, second, alternative
):
    means = cell_means(questions.query(among), factor)
    expected = stats.ttest_rel(means[first], means[second], alternative=alternative)
    finding = compare(name, questions, "participants")
    assert (finding.test.t, finding.test.p) == pytest.approx(expected[:2])
    assert finding.test.df == PEOPLE - 1
    if name == "first-asked":
        assert finding.log10_bf == pytest.approx(paired_bayes_factor(means[1] - means[2]))


def test_an_interaction_keeps_its_factors_apart(questions):
    means = questions.groupby(["participant", "supervised", "coherence"])["correct"].mean()
    expected = repeated_measures_anova(means.to_numpy().reshape(PEOPLE, 2, 3), [0, 1])
    test = compare("supervision-by-coherence", questions, "participants").test
    assert (test.f, test.df, test.error_df) == (pytest.approx(expected.f), 2, 22)


def test_a_test_uses_only_those_with_every_cell_and_says_so(questions):
    gaps = questions.query("participant > 2 or coherence < 1")
    text = said("coherence-supervised", gaps)
    whole = cell_means(gaps.query("participant > 2 and supervised == 1"), "coherence").mean()
    assert (
        f"among the 9 participants with data in every cell, accuracy was {whole[0.6]:.1%}" in text
    )
    assert "F(2, 16)" in text


@pytest.mark.parametrize(
    ("advantage", "words"),
    [
        (0.3, "was significant, t(11) = "),
        (-0.3, "was opposite to the predicted direction, t(11) = −"),
    ],
)
def test_the_one_tailed_test_is_worded_truly_either_way(advantage, words):
    text = said("supervision", answers(lambda row: 0.6 + advantage * row["supervised"]))
    assert words in text
    assert text.endswith("one-tailed.")


def test_first_asked_questions_show_a_difference_that_second_answers_hide():
    questions = answers(lambda row: 0.95 if row["order"] == row["question"] else 0.45)
    assert "was not significant" in said("order", questions)
    assert "extreme evidence for a difference, BF₁₀" in said("first-asked", questions)


def test_no_variance_leaves_the_test_out_with_the_reason():
    assert said("supervision", answers(lambda row: 1)) == (
        "Accuracy was 100.0% on supervised trials and 100.0% on unsupervised trials. "
        "No test is made, because the differences are the same for every participant."
    )


def test_sorts_are_scored_against_the_truth_and_supervised_trials_are_not():
    questions = answers(
        sort=lambda truth, _: [9 - c for c in truth] if len(truth) == 8 else [1] * 16
    )
    sorted_ = questions.query("supervised == 0")
    small = sorted_["categories"] * sorted_["items_per_category"] == 8
    assert sorted_["adjusted_rand_index"].tolist() == small.astype(float).tolist()
    assert sorted_["sort_quality"].tolist() == np.where(small, "highest", "lowest").tolist()
    assert questions.query("supervised == 1")["sort_quality"].isna().all()


def test_a_sort_on_the_edge_of_a_band_falls_in_the_lower_one():
    bands = ["highest", "middle", "middle", "lowest"]
    assert [sort_quality(index) for index in (0.51, 0.5, 0.01, 0)] == bands


def test_participants_count_equally_in_a_mean_however_many_answers_they_have():
    questions = pd.DataFrame({"participant": [1, 1, 1, 2], "correct": [1, 1, 1, 0]})
    questions = questions.assign(supervision="supervised", p_correct=[0.9, 0.9, 0.9, 0.7])
    table = accuracy_table(questions, BREAKDOWNS["supervision"]).set_index("source")
    assert table["accuracy"].to_dict() == pytest.approx({"participants": 0.5, "model": 0.8})
    interval = stats.ttest_1samp([0.9, 0.7], 0).confidence_interval()
    assert table.loc["model", ["low", "high"]].tolist() == pytest.approx(list(interval))


@pytest.mark.parametrize(
    ("p", "text"),
    [(0.0004, "< 0.001"), (0.0498, "< 0.05"), (0.0502, "= 0.050"), (0.9999, "> 0.999")],
)
def test_rounding_does_not_misstate_p(p, text):
    assert p_value(p).replace("\xa0", " ") == f"p {text}"
