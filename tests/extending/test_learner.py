"""A learner is one module and one line, and then appears everywhere by itself."""

import re
from pathlib import Path

import pandas as pd
import pytest

from http_researcher import Researcher

LEARNERS = "models/categorylab_models/learners"
ABOUT = "Remembers every trial"
DESIGN = """
[task]
type = "classification"
dimensions = [5]
structures = [{ name = "low", predictiveness = [0.7] }, { name = "high", predictiveness = [0.9] }]
timer = "off"
blocks = 2
trials_per_block = 20
"""


@pytest.fixture(scope="module")
def design(copy):
    module = Path(__file__).with_name("exemplar_learner.py").read_text("utf-8")
    copy.add(f"{LEARNERS}/exemplar.py", module)
    line = '    "limited": "limited",\n'
    copy.edit(f"{LEARNERS}/registry.py", line, line + '    "exemplar": "exemplar",\n')
    (file := copy.folder / "design.toml").write_text(DESIGN)
    return file


def test_it_is_offered_played_exported_fitted_and_drawn(copy, design, tmp_path):
    with copy.server() as server:
        created = server.run("study", "create", design, "--name", "new").stdout
        assert ABOUT in Researcher(server).get("/studies/new/pilot").text
        link = re.search(r"/pilot/\S+", created)[0]
        server.run("bots", server.url + link, "--count", 4, "--model", "exemplar")
    copy.run("export", "new", "--kind", "simulated", "--out", tmp_path / "data")
    assert set(pd.read_csv(tmp_path / "data/participants.csv")["simulated_model"]) == {"exemplar"}

    copy.run("analyze", "new", "--kind", "simulated", "--runs", 200, "--out", tmp_path)
    for table in ("model-curves", "model-fit", "best-fit-counts", "trial-fit", "model-frequencies"):
        assert "exemplar" in set(pd.read_csv(tmp_path / f"{table}.csv")["model"]), table
    for figure in ("learning-curves-models", "model-fit", "best-fit", "model-frequencies"):
        assert "Exemplar" in (tmp_path / f"{figure}.svg").read_text("utf-8"), figure
    report = " ".join((tmp_path / "report.html").read_text("utf-8").split())
    assert ABOUT in report
    assert "evenly shaded for Optimal and Exemplar" in report


def test_it_is_simulated_and_recovered(copy, design, tmp_path):
    copy.run("recover", design, "--participants", 100, "--lapse", 0, "--out", tmp_path)
    table = pd.read_csv(tmp_path / "recovery.csv")
    chosen = table.query("method == 'likelihood' and true_model == 'exemplar'")
    assert chosen.set_index("chosen_model")["count"].idxmax() == "exemplar"
