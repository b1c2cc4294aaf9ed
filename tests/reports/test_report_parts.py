"""What every task's report shares."""

import math
import os
import subprocess
import sys

import pandas as pd
import pytest

from categorylab.reports import phrases
from categorylab.reports.data_hash import data_hash
from categorylab.reports.progress import Stages

SAVE_A_PDF = """
import sys
from matplotlib.figure import Figure
from categorylab.reports.figure_style import figure_style, to_pdf
with figure_style():
    figure = Figure()
    figure.text(0.5, 0.5, "Proportion correct")
    sys.stdout.buffer.write(to_pdf(figure))
"""


@pytest.mark.parametrize(
    ("log10_bf", "number", "stated", "evidence"),
    [
        (0, "1.0", "BF₁₀ = 1.0", "inconclusive evidence about"),
        (-0.4, "0.40", "BF₀₁ = 2.5", "inconclusive evidence about"),
        (-0.53, "0.30", "BF₀₁ = 3.4", "moderate evidence against"),
        (1.26, "18", "BF₁₀ = 18", "strong evidence for"),
        (-1.6, "0.025", "BF₀₁ = 40", "very strong evidence against"),
        (0.476, "2.99", "BF₁₀ = 2.99", "inconclusive evidence about"),
        (3.1, "1,300", "BF₁₀ = 1,300", "extreme evidence for"),
        (7.9999, "1.0 × 10⁸", "BF₁₀ = 1.0 × 10⁸", "extreme evidence for"),
        (-900.3, "5.0 × 10⁻⁹⁰¹", "BF₀₁ = 2.0 × 10⁹⁰⁰", "extreme evidence against"),
    ],
)
def test_bayes_factors_are_worded_for_the_side_they_favour(log10_bf, number, stated, evidence):
    assert phrases.bayes_factor(log10_bf).replace("\xa0", " ") == number
    assert phrases.stated_bayes_factor(log10_bf).replace("\xa0", " ") == stated
    assert phrases.evidence(log10_bf) == evidence


def test_numbers_and_lists_read_as_prose():
    assert phrases.interval(-0.051, -0.001).split() == ["−0.05", "to", "0.00"]
    assert phrases.decimals(math.nan, 2) == phrases.percent(math.nan) == "–"
    assert [phrases.probability(p)[0] for p in (0.001, 0.5, 0.999)] == ["<", "0", ">"]
    assert [phrases.listed("abc"[:n]) for n in range(4)] == ["", "a", "a and b", "a, b and c"]


def test_the_hash_follows_the_values_and_not_how_they_are_held():
    rows = pd.DataFrame({"who": ["a", "b", "b"], "correct": [1, 0, 1], "leg": [1.0, None, 0.0]})
    columns = ["who", "correct", "leg", "empty"]
    retyped = rows.astype({"who": "category", "correct": bool, "leg": "Int8"})[::-1]
    assert data_hash(retyped.assign(empty=None, other=1), columns) == data_hash(rows, columns)
    changed = [
        rows.assign(correct=[0, 1, 1]),
        rows.assign(who=list("aab")),
        rows.fillna(0),
        rows[1:],
    ]
    assert len({data_hash(table, columns) for table in [rows, *changed]}) == 5


def test_a_pdf_embeds_its_font_and_is_the_same_from_any_process():
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", SAVE_A_PDF],
            env=os.environ | {"PYTHONHASHSEED": number, "SOURCE_DATE_EPOCH": number + "000000"},
        )
        for number in "12"
    )
    assert first == second
    assert b"/FontFile2" in first
    assert b"/Type3" not in first


def test_stages_share_one_bar_and_skip_tiny_steps():
    reported = []
    stages = Stages(lambda *report: reported.append(report), {"short": 1, "long": 3})
    stages.begin("short")(0.5)
    advance = stages.begin("long")
    for done in range(10_000):
        advance(done / 10_000)
    assert reported[:3] == [(0, "short"), (0.125, "short"), (0.25, "long")]
    assert 100 < len(reported) < 500
