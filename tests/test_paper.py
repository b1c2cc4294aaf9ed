"""The commands against the paper's models and participants."""

from pathlib import Path

import pandas as pd
import pytest

from live_server import run
from shared_data import real_data

REFERENCE = Path(__file__).with_name("reference")
EXPERIMENTS = [(1, "amoeba-structure", 886, 8), (2, "amoeba-predictiveness", 888, 5)]


@pytest.fixture
def command(tmp_path):
    yield lambda *arguments, **options: run(*arguments, home=tmp_path / "home", **options)
    assert not (tmp_path / "home").exists(), "these commands need no database"


def test_simulate_matches_the_printed_equations(command, tmp_path):
    curves = []
    for _, preset, *_ in EXPERIMENTS:
        command("simulate", preset, "--runs", 10_000, "--seed", 1, "--out", tmp_path / "curves.csv")
        curves.append(pd.read_csv(tmp_path / "curves.csv"))
    keys = ["model", "structure", "dimensions", "block"]
    assert list(curves[0].columns) == [*keys, "accuracy"]
    both = pd.read_csv(REFERENCE / "learning-curves.csv").merge(pd.concat(curves), on=keys)
    assert len(both) == 270
    assert (both["accuracy_x"] - both["accuracy_y"]).abs().max() <= 0.007


@pytest.mark.parametrize(("experiment", "preset", "people", "comparisons"), EXPERIMENTS)
def test_analyze_reproduces_the_fits_and_bayes_factors(
    command, tmp_path, experiment, preset, people, comparisons
):
    data = real_data(f"experiment-{experiment}-blocks.csv")
    command("analyze", data, "--design", preset, "--out", tmp_path)

    def expected(name):
        return pd.read_csv(REFERENCE / name).query(f"experiment == {experiment}")

    fit = pd.read_csv(tmp_path / "model-fit.csv")
    both = expected("model-fit.csv").merge(fit, on=["model", "structure"])
    assert len(both) == 9
    assert (both["rmse_x"] - both["rmse_y"]).abs().max() <= 0.003
    counts = pd.read_csv(tmp_path / "best-fit.csv")["model"].value_counts()
    assert counts.sum() == people
    for row in expected("best-fit-counts.csv").itertuples():
        assert abs(counts[row.model] - row.participants) <= 15

    factors = pd.read_csv(tmp_path / "bayes-factors.csv")
    both = expected("bayes-factors.csv").merge(factors, on=["subset", "numerator", "denominator"])
    assert len(both) == comparisons
    assert (both["log10_bf_x"] - both["log10_bf_y"]).abs().max() <= 0.06


def test_the_real_trials_analyse_without_the_five_dropouts(command, tmp_path):
    data = real_data("experiment-1-pilot-trials.csv")
    command("analyze", data, "--design", "amoeba-structure", "--out", tmp_path)
    assert len(pd.read_csv(tmp_path / "best-fit.csv")) == 40
    counts = pd.read_csv(tmp_path / "participant-counts.csv")
    assert (counts["started"].sum(), counts["incomplete"].sum()) == (45, 5)
    fits = pd.read_csv(tmp_path / "trial-fit.csv").groupby("participant")
    assert fits["probability"].sum().tolist() == pytest.approx([1] * 40, abs=1e-4)
    assert fits["capped"].any().sum() <= 4
    assert "Putting back 3 incomplete participants" in " ".join(
        (tmp_path / "report.html").read_text().split()
    )


def test_a_missing_file_or_design_is_explained(command, tmp_path):
    data, out = tmp_path / "trials.csv", tmp_path / "out"
    assert "no file" in command("analyze", data, "--out", out, check=False).stderr
    data.touch()
    assert "--design" in command("analyze", data, "--out", out, check=False).stderr
    assert "amoeba-structure" in command("simulate", "ameba", "--out", out, check=False).stderr
    assert not out.exists()


def test_empty_cells_are_flagged_and_an_earlier_reports_tables_do_not_linger(command, tmp_path):
    out, options = tmp_path / "out", ["--design", "amoeba-structure", "--runs", 100]
    command("analyze", real_data("experiment-1-pilot-trials.csv"), *options, "--out", out)
    (out / "notes.txt").write_text("mine")
    blocks = pd.read_csv(real_data("experiment-1-blocks.csv"))
    for rows, uneven in [
        (blocks, False),
        (blocks.query("structure != 'all' or dimensions == 4"), True),
    ]:
        rows.to_csv(tmp_path / "blocks.csv", index=False)
        command("analyze", tmp_path / "blocks.csv", *options, "--out", out)
        assert ("unevenly filled" in (out / "report.html").read_text()) == uneven
    assert not (out / "trial-fit.csv").exists()
    assert (out / "notes.txt").read_text() == "mine"
