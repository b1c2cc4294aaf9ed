"""Bayes factors on awkward designs and bad input."""

from itertools import product

import numpy as np
import pandas as pd
import pytest

from categorylab_models.statistics import bayes_factor, bayes_factors, paired_bayes_factor
from categorylab_models.statistics.bayes import UnsupportedComparisonError, named_comparisons


def study(structures="ab", dimensions=(4, 10), per_cell=4, blocks=3):
    people = product(structures, dimensions, range(per_cell))
    rows = [
        (f"p{number}", structure, size, place % 2, block + 1)
        for number, (structure, size, place) in enumerate(people)
        for block in range(blocks)
    ]
    frame = pd.DataFrame(rows, columns=["participant", "structure", "dimensions", "timer", "block"])
    return frame.assign(accuracy=np.random.default_rng(1).binomial(20, 0.7, len(frame)) / 20)


STUDY = study()
DIAGONAL = STUDY.query("(structure == 'a') == (dimensions == 4)")
THREE_CELLS = STUDY.query("structure == 'a' or dimensions == 4")


@pytest.fixture(scope="module")
def result():
    return bayes_factors(STUDY, seed=1)


def test_each_named_comparison_is_its_row_of_the_table(result):
    rows = [
        (each.subset, each.numerator, each.denominator, *bayes_factor(STUDY, name, seed=1))
        for name, each in named_comparisons("ab").items()
    ]
    assert rows == list(result.table.itertuples(index=False, name=None))


def test_the_seed_decides_the_result(result):
    assert bayes_factors(STUDY, seed=1).estimates.equals(result.estimates)
    assert not bayes_factors(STUDY, seed=2).table.equals(result.table)


def test_row_order_and_column_types_do_not_matter(result):
    types = {"structure": "category", "dimensions": float, "timer": "boolean", "block": "Int8"}
    other = bayes_factors(STUDY.sample(frac=1, random_state=1).astype(types), seed=1)
    pd.testing.assert_frame_equal(other.table, result.table, atol=1e-6)
    pd.testing.assert_frame_equal(other.estimates, result.estimates, atol=1e-4)


def test_a_row_without_accuracy_is_a_missing_block():
    blanked = STUDY.assign(accuracy=STUDY["accuracy"].where(STUDY.index > 3))
    assert bayes_factor(blanked, "block", seed=1) == bayes_factor(STUDY[4:], "block", seed=1)


def test_the_largest_design_finds_its_interaction():
    blocks = study("abcdefghijkl", range(1, 17), per_cell=2, blocks=20)
    blocks["accuracy"] -= 0.2 * ((blocks["structure"] < "g") == (blocks["dimensions"] < 9))
    found = bayes_factor(blocks, "interaction", seed=1)
    assert found.log10_bf > 20
    assert found.error < 0.01


def test_a_structure_called_everyone_keeps_its_own_row():
    table = bayes_factors(study(["everyone", "other"]), seed=1).table
    assert not table.duplicated(["subset", "numerator", "denominator"]).any()


@pytest.mark.parametrize(
    ("blocks", "reason"),
    [
        (STUDY[:0], "no data"),
        (STUDY.assign(accuracy=np.nan), "no data"),
        (STUDY[:3], "only one participant"),
        (study(blocks=1), "more than one block"),
        (STUDY.assign(accuracy=0.7), "does not vary"),
        (STUDY.assign(accuracy=STUDY["dimensions"] / 10), "does not vary within"),
        (STUDY.assign(accuracy=STUDY["block"] / 10), "does not vary within"),
    ],
)
def test_data_that_support_nothing_give_empty_tables(result, blocks, reason):
    empty = bayes_factors(blocks, seed=1)
    pd.testing.assert_frame_equal(empty.table, result.table[:0])
    pd.testing.assert_frame_equal(empty.estimates, result.estimates[:0])
    assert len(empty.left_out) >= 10
    assert empty.left_out["reason"].str.contains(reason).all()


@pytest.mark.parametrize(
    ("blocks", "unsupported", "reason", "supported"),
    [
        (study("a"), "structure", "structure has only one level", "dimensions"),
        (study(dimensions=[4]), "interaction", "dimensions has only one level", "structure"),
        (STUDY.assign(timer=True), "timer", "timer has only one level", "interaction"),
        (STUDY.drop(columns="timer"), "timer", "not recorded", "interaction"),
        (STUDY.assign(timer=STUDY["timer"][3:]), "timer", "not recorded", "interaction"),
        (DIAGONAL, "structure", "confound structure with dimensions", "timer"),
        (DIAGONAL, "dimensions", "confound dimensions with structure", "block"),
        (THREE_CELLS, "interaction", "confound the interaction", "dimensions-given-structure"),
        (THREE_CELLS, "dimensions-in-b", "only one level", "dimensions-in-a"),
        (STUDY.assign(timer=STUDY["structure"] == "a"), "timer", "confound timer", "dimensions"),
        (study(per_cell=1), "interaction", "too few participants", "structure"),
        (STUDY.query("structure == 'a' or block == 1"), "learning-rate", "structure b", "block"),
    ],
)
def test_only_what_the_data_cannot_support_is_left_out(blocks, unsupported, reason, supported):
    with pytest.raises(UnsupportedComparisonError, match=reason):
        bayes_factor(blocks, unsupported, seed=1)
    assert np.isfinite(bayes_factor(blocks, supported, seed=1)).all()


def test_tiny_ragged_samples_give_a_number_or_a_reason():
    for seed in range(20):
        blocks = STUDY[:30].sample(3 + seed, random_state=seed)
        found = bayes_factors(blocks, seed=seed)
        comparisons = named_comparisons(blocks["structure"].unique())
        assert len(found.table) + len(found.left_out) == len(comparisons)
        assert np.isfinite(found.table["log10_bf"]).all()
        assert (found.table["error"] < 0.03).all()
        assert found.estimates.eval("low < estimate < high").all()


@pytest.mark.parametrize(
    ("blocks", "message"),
    [
        (None, "must be a data frame"),
        (STUDY.drop(columns=["block", "accuracy"]), "lacks these columns: block, accuracy"),
        (STUDY.assign(accuracy=70), "between 0 and 1"),
        (STUDY.assign(accuracy="high"), "accuracy must hold only finite numbers"),
        (STUDY.assign(block=np.inf), "block must hold only finite numbers"),
        (STUDY.assign(dimensions=4.5), "whole numbers"),
        (STUDY.assign(structure=None), "structure is missing"),
        (STUDY.assign(timer="off"), "timer must be"),
        (pd.concat([STUDY, STUDY[4:5]]), "participant p1 has block 2 twice"),
        (STUDY.assign(dimensions=STUDY["block"]), "p0 has more than one value of dimensions"),
    ],
)
def test_bad_data_are_refused(blocks, message):
    with pytest.raises(ValueError, match=message):
        bayes_factors(blocks, seed=1)


def test_bad_arguments_are_refused():
    with pytest.raises(ValueError, match="seed must be"):
        bayes_factors(STUDY, seed=-1)
    with pytest.raises(ValueError, match=r"choose from block, .*dimensions-in-b"):
        bayes_factor(STUDY, "dimensions-in-c", seed=1)


@pytest.mark.parametrize(
    ("differences", "message"),
    [
        ([], "at least two"),
        ([0.1], "at least two"),
        ([0, 0, 0], "do not vary"),
        ([0.1 + 0.2, 0.3], "do not vary"),
        ([0.1, np.nan, 0.2], "finite numbers"),
        ([[1, 2], [3, 4]], "finite numbers"),
        (["a", "b"], "finite numbers"),
    ],
)
def test_the_paired_test_refuses_what_it_cannot_test(differences, message):
    with pytest.raises(ValueError, match=message):
        paired_bayes_factor(differences)


def test_the_paired_test_does_not_overflow():
    assert 1000 < paired_bayes_factor(np.linspace(0.9, 1.1, 5000)) < np.inf
