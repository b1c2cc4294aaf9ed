"""The report's sentences, on data whose effects are known."""

import re

import numpy as np
import pandas as pd
import pytest

from categorylab.datasets.dataset import Dataset
from report_files import build, prose, table


@pytest.fixture(autouse=True)
def _no_figures(monkeypatch):
    """Figures take most of the time, and no sentence depends on them."""
    names = ["learning-curves", "learning-curves-models", "model-fit", "best-fit"]
    blank = {f"{name}.svg": b"" for name in names}
    monkeypatch.setattr("categorylab.reports.classification.report.draw_figures", lambda *_: blank)


@pytest.fixture
def design(make_design):
    return make_design(blocks=4)


def blocks(effect, per_cell=30, structures=("all", "single"), dimensions=(2, 4)):
    """Every cell gets the same noise, so that cells differ by `effect` alone."""
    levels = {
        "structure": structures,
        "dimensions": dimensions,
        "timer": (0, 1),
        "person": range(per_cell),
        "block": (1, 2, 3, 4),
    }
    rows = pd.MultiIndex.from_product(levels.values(), names=levels).to_frame(index=False)
    noise = np.random.default_rng(1).normal(0, 0.04, (per_cell, 4))
    noise -= noise.mean(axis=0)
    accuracy = 0.6 + effect(rows) + noise[rows["person"], rows["block"] - 1]
    return rows.assign(participant=rows.index // 4, kind="imported", accuracy=accuracy)


def dataset(rows):
    people = rows[["participant", "kind", "structure", "dimensions", "timer"]].drop_duplicates()
    return Dataset("blocks.csv", people, rows.drop(columns="person"))


def test_effects_are_stated_with_their_direction_and_size(design):
    def effect(rows):
        is_single = rows["structure"] == "single"
        return 0.2 * (is_single & (rows["dimensions"] == 4)) - 0.03 * rows["block"]

    text = prose(build(design, dataset(blocks(effect))))
    assert "Accuracy fell over the blocks. The evidence is extreme (BF₁₀" in text
    assert "The slope was −0.030 a block" in text
    assert "0.10 higher in single than in all" in text
    assert "0.10 higher with 4 features than with 2 features" in text
    assert "features mattered in single. The data favour no such effect in all." in text
    assert re.search(r"single \S+ × \S+ Extreme, for −0.20 \(−0.2\d to −0.1\d\)", text)
    assert "no trial-level fits, because the data give only the accuracy of each block" in text


def test_absent_effects_are_not_claimed(design):
    text = prose(build(design, dataset(blocks(lambda rows: 0))))
    assert "The data favour no trend in accuracy over the blocks." in text
    assert "The data favour no effect of category structure." in text
    assert "evidence against an effect of the timer (BF₀₁" in text
    assert not re.search("evidence for|Accuracy (rose|fell|depended)|timer affected", text)


def test_weak_evidence_is_called_inconclusive(design):
    rows = blocks(lambda rows: 0.01 * (rows["structure"] == "all"), per_cell=3)
    files = build(design, dataset(rows))
    factors = table(files, "bayes-factors").set_index(["numerator", "denominator"])["log10_bf"]
    assert abs(factors["structure + block", "block"]) < np.log10(3)
    assert "The data do not settle whether category structure mattered." in prose(files)


def test_a_difference_in_learning_rate_is_among_the_findings(design):
    rows = blocks(lambda rows: 0.05 * (rows["block"] - 2.5) * (rows["structure"] == "all"))
    findings = prose(build(design, dataset(rows))).partition("Figure 1")[0]
    assert "There is extreme evidence for a difference in learning rate" in findings


def test_an_effect_of_the_timer_is_among_the_findings(design):
    text = prose(build(design, dataset(blocks(lambda rows: 0.1 * rows["timer"]))))
    assert "The timer affected accuracy." in text
    assert "0.10 higher with the timer on than with the timer off" in text
    assert "For 120 participants, a timer ran down over 10 s" in text


@pytest.mark.parametrize(("include", "move"), [(False, "Putting back"), (True, "Taking out")])
def test_a_conclusion_that_rests_on_dropouts_is_shown_to_change(design, include, move):
    def drops_out(rows):
        return (rows["structure"] == "single") & (rows["person"] < 10)

    rows = blocks(lambda rows: -0.3 * drops_out(rows))
    rows = rows[~drops_out(rows) | (rows["block"] < 4)]
    files = build(design, dataset(rows), include_incomplete=include)
    check = table(files, "incomplete-check").set_index(["numerator", "denominator"])
    structure = check.loc["structure + block", "block"].squeeze()
    assert structure["log10_bf_complete"] < 0 < structure["log10_bf_with_incomplete"]
    assert structure["changed"] == 1
    assert re.search(rf"{move} 40 incomplete participants changes \d+ of", prose(files))
    assert ("Accuracy depended on the category structure" in prose(files)) == include


def test_harmless_dropouts_change_no_conclusion(design):
    rows = blocks(lambda rows: 0.05 * rows["block"] + 0.1 * (rows["structure"] == "all"))
    text = prose(build(design, dataset(rows[:-1])))
    assert "Putting back 1 incomplete participant changes no conclusion." in text


def test_comparisons_without_data_are_left_out_with_the_reason(design):
    files = build(design, dataset(blocks(lambda rows: 0, structures=["all"])))
    left_out = table(files, "bayes-factors-left-out").set_index("numerator")["reason"]
    assert left_out["structure + block"] == "structure has only one level"
    assert "Left out: structure has only one level" in prose(files)
    assert "Not tested: there are no data" in prose(files)
    assert "category structure" not in prose(files).partition("Findings")[2].partition("Figure")[0]


def test_the_methods_are_written_from_the_design(make_design):
    design = make_design(
        structures=[{"name": "all", "predictiveness": [0.9, 0.8, 0.6]}],
        blocks=4,
        blank_ms=0,
        feedback_ms=1500,
        variant_mapping="fixed",
    )
    rows = blocks(lambda rows: 0, per_cell=2, structures=["all"])
    methods = prose(build(design, dataset(rows[rows["timer"] == 0]))).partition("Design.")[2]
    assert "2 or 4 features, under one category structure" in methods
    assert "0.9 and 0.8 for the best 2 features and 0.6 for the rest" in methods
    assert "4 blocks of 2 trials. The amoeba stayed" in methods
    assert "right category for 1.5 s" in methods
    assert not re.search("which variant|a timer ran", methods)
