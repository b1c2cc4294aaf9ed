"""The commands on a sorting study, from the link to the report."""

import pandas as pd
import pytest

from live_server import run

# The paper's 30 trials take minutes to play and analyse.
SHORT = """
title = "Short sorting"
[task]
type = "sorting"
coherence = [0.6, 1.0]
shapes = [{ categories = 2, items_per_category = 2 }]
"""


@pytest.fixture
def design(tmp_path):
    path = tmp_path / "short.toml"
    path.write_text(SHORT)
    return path


def test_18_bots_go_from_link_to_report_and_an_import_gives_the_same(server, design, tmp_path):
    created = server.run("study", "create", design, "--name", "sorting-bots").stdout
    secret = created.split("/pilot/")[1].split()[0]
    server.run("bots", f"{server.url}/pilot/{secret}", "--count", 19, "--model", "hbm")
    study, export, again = (tmp_path / name for name in ("study", "export", "again"))
    server.run("erase", "participant", "sorting-bots", 19, "--kind", "simulated", "--yes")
    server.run("analyze", "sorting-bots", "--kind", "simulated", "--runs", 10, "--out", study)
    server.run("export", "sorting-bots", "--kind", "simulated", "--out", export)
    server.run("import", export, "--name", "sorting-again")
    server.run("analyze", "sorting-again", "--kind", "simulated", "--runs", 10, "--out", again)

    accuracy = pd.read_csv(study / "accuracy-coherence.csv").query("coherence == 1")
    assert accuracy["participants"].tolist() == [18] * 4
    assert (accuracy["accuracy"] > 0.7).all()
    assert len(pd.read_csv(study / "trial-fit.csv")) == 18 * 6
    stored = pd.read_csv(export / "sorts.csv")["adjusted_rand_index"].dropna()
    scored = pd.read_csv(study / "sort-scores.csv")["adjusted_rand_index"]
    assert scored.tolist() == pytest.approx(stored.tolist(), abs=1e-4)

    def results(folder):
        return {path.name: path.read_bytes() for path in folder.iterdir()}

    imported = results(again)
    imported["report.html"] = imported["report.html"].replace(b"sorting-again", b"sorting-bots")
    assert imported == results(study)
    assert b"of 19 participants who started" in imported["report.html"]


def test_simulate_gives_the_models_accuracy_by_condition_and_order(design, tmp_path):
    out = tmp_path / "predictions.csv"
    run("simulate", design, "--runs", 30, "--out", out, home=tmp_path / "home")
    table = pd.read_csv(out)
    assert list(table.columns) == [
        *["model", "supervised", "coherence", "categories", "items_per_category"],
        *["order", "accuracy", "standard_error"],
    ]
    assert len(table) == 8
    means = table.groupby(["supervised", "coherence"])["accuracy"].mean()
    assert 0.5 < means[0, 0.6] < means[1, 0.6] < means[1, 1.0]
    assert means[0, 1.0] > 0.97


def test_simulate_refuses_more_runs_than_it_can_make(design, tmp_path):
    arguments = "simulate", design, "--runs", 200_000, "--out", tmp_path / "predictions.csv"
    assert "1 to 100,000 runs" in run(*arguments, home=tmp_path / "home", check=False).stderr
