"""Bayes factors against answers from elsewhere: the authors', R's and brute force."""

from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from scipy.special import logsumexp

from categorylab_models.statistics import bayes_factor, bayes_factors, paired_bayes_factor
from shared_data import real_data

REFERENCE = Path(__file__).parents[1] / "reference"
UNBALANCED = pd.read_csv(REFERENCE / "unbalanced/blocks.csv")
NAMES = ["subset", "numerator", "denominator"]


@pytest.fixture(scope="module")
def unbalanced():
    return bayes_factors(UNBALANCED, seed=1)


@pytest.mark.parametrize(("experiment", "count", "slope"), [(1, 8, 0.025), (2, 5, 0.023)])
def test_the_papers_results_are_reproduced(experiment, count, slope):
    result = bayes_factors(pd.read_csv(real_data(f"experiment-{experiment}-blocks.csv")), seed=1)
    expected = pd.read_csv(REFERENCE / "bayes-factors.csv").query(f"experiment == {experiment}")
    both = expected.merge(result.table, on=NAMES, suffixes=("_expected", ""))
    assert len(both) == count
    np.testing.assert_allclose(both["log10_bf"], both["log10_bf_expected"], atol=0.06, rtol=0)
    assert result.left_out.empty
    assert result.table["error"].max() < 0.01
    assert result.estimates.query("term == 'block'")["estimate"].item() == pytest.approx(
        slope, abs=0.001
    )


def test_unbalanced_data_agree_with_r_within_numerical_error(unbalanced):
    models = pd.read_csv(REFERENCE / "unbalanced/r-models.csv", index_col=["subset", "model"])
    assert len(unbalanced.table) == 13
    for row in unbalanced.table.itertuples():
        above, below = (models.loc[row.subset, name] for name in (row.numerator, row.denominator))
        error = np.linalg.norm([row.error, above["error"], below["error"]])
        assert row.error < 0.01
        assert row.log10_bf == pytest.approx(above["log10_bf"] - below["log10_bf"], abs=4 * error)


def test_estimates_agree_with_rs_gibbs_sampler(unbalanced):
    keys = ["subset", "term", "contrast"]
    ours = unbalanced.estimates.set_index(keys)
    for key, row in pd.read_csv(
        REFERENCE / "unbalanced/r-estimates.csv", index_col=keys
    ).iterrows():
        width = row["high"] - row["low"]
        np.testing.assert_allclose(ours.sort_index().loc[key], row, atol=0.025 * width, rtol=0)


def test_the_paired_test_agrees_with_r():
    wide = UNBALANCED.pivot(index="participant", columns="block", values="accuracy")
    differences = (wide[2] - wide[1]).dropna().to_numpy()
    for count, shift, expected in pd.read_csv(REFERENCE / "unbalanced/r-paired.csv").to_numpy():
        found = paired_bayes_factor(differences[: int(count)] + shift)
        assert found == pytest.approx(expected, abs=1e-4)


def log_evidence_by_brute_force(accuracy, terms):
    """From the full covariance of the observations, summed over a grid of every g."""
    deviations = np.linalg.svd(np.ones((1, accuracy.size)))[2][1:]
    spacing = 0.75
    log_g = np.array(list(product(np.arange(-6, 15, spacing), repeat=len(terms))))
    kernels = np.array([deviations @ kernel @ deviations.T for kernel, _ in terms])
    covariance = np.eye(len(deviations)) + np.tensordot(np.exp(log_g), kernels, 1)
    values = deviations @ accuracy
    squares = np.linalg.solve(covariance, values) @ values
    likelihood = -(np.linalg.slogdet(covariance)[1] + len(values) * np.log(squares)) / 2
    scales = np.array([scale for _, scale in terms])
    prior = stats.invgamma.logpdf(np.exp(log_g), 0.5, scale=scales**2 / 2) + log_g
    return logsumexp(likelihood + prior.sum(axis=1)) + len(terms) * np.log(spacing)


@pytest.mark.parametrize("noise", [0.1, 0.004])
def test_a_small_sample_agrees_with_brute_force(noise):
    participant = np.array([0, 0, 0, 1, 1, 2, 3, 3, 3, 4, 4, 5, 5])
    block = np.array([1, 2, 3, 1, 3, 1, 1, 2, 4, 2, 3, 1, 2])
    structure = np.array([0, 0, 1, 1, 2, 2])[participant]
    means = np.array([0.3, 0.33, 0.5, 0.48, 0.7, 0.74])
    accuracy = np.random.default_rng(1).normal(means[participant], noise)
    columns = {"participant": participant, "structure": structure, "block": block}
    blocks = pd.DataFrame(columns).assign(dimensions=4, accuracy=accuracy)

    null = [
        (np.equal.outer(participant, participant), 1),
        (np.outer(block, block) / block.var(), np.sqrt(2) / 4),
    ]
    full = [*null, (np.equal.outer(structure, structure), 0.5)]
    above, below = (log_evidence_by_brute_force(accuracy, terms) for terms in (full, null))
    found = bayes_factor(blocks, "structure", seed=1)
    assert found.error < 0.01
    assert found.log10_bf == pytest.approx((above - below) / np.log(10), abs=4 * found.error)


def test_the_stated_error_is_the_spread_over_seeds():
    found = np.array([bayes_factor(UNBALANCED, "interaction", seed=seed) for seed in range(40)])
    assert 0.7 < found[:, 0].std(ddof=1) / np.sqrt(np.mean(found[:, 1] ** 2)) < 1.4
