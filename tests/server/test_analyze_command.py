"""Whom `analyze` includes, from a study and from its export."""

import re

import pandas as pd

from http_participant import SHORT, Participant


def test_a_study_and_its_export_imported_again_give_the_same_analysis(server, tmp_path):
    odd_names = [{"name": name, "predictiveness": [0.8]} for name in ("null", "07")]
    study = server.study(task=SHORT | {"structures": odd_names})
    server.run("bots", server.url + study.pilot_path, "--count", 12, "--model", "rule")
    # The last of them never finished, and so is left out by default.
    server.sql(
        "DELETE FROM classification_trials WHERE trial = 6 AND session_id IN "
        "(SELECT id FROM sessions WHERE study_id = ? AND participant = 12)",
        study.id,
    )
    server.sql(
        "UPDATE sessions SET excluded_by = 'hand', exclusion_reason = 'Fell asleep' "
        "WHERE study_id = ? AND participant = 2",
        study.id,
    )
    server.run("export", study.name, "--kind", "simulated", "--out", tmp_path / "data.zip")
    analyze = ["analyze", "--kind", "simulated", "--runs", 100]
    server.run(*analyze, study.name, "--out", tmp_path / "study")
    server.run("import", tmp_path / "data.zip", "--name", f"{study.name}-2")
    server.run(*analyze, f"{study.name}-2", "--out", tmp_path / "file")
    tables = list((tmp_path / "study").glob("*.csv"))
    assert {"best-fit.csv", "model-fit.csv", "trial-fit.csv"} < {table.name for table in tables}
    for table in tables:
        assert table.read_text() == (tmp_path / "file" / table.name).read_text()
    assert set(pd.read_csv(tmp_path / "file/best-fit.csv")["participant"]) == {1, *range(3, 12)}
    pages = [(tmp_path / source / "report.html").read_text() for source in ("study", "file")]
    assert "simulated" in pages[1].lower()
    assert len({re.search(r"<code>[0-9a-f]{64}</code>", page)[0] for page in pages}) == 1


def test_incomplete_participants_are_analysed_if_asked_for(server, tmp_path):
    study = server.study(task=SHORT)
    for stop in ("finished", "rest", "instructions"):
        Participant(server, study.path).go_to(stop)
    server.run("analyze", study.name, "--include-incomplete", "--runs", 100, "--out", tmp_path)
    assert sorted(pd.read_csv(tmp_path / "best-fit.csv")["participant"]) == [1, 2]
    assert pd.read_csv(tmp_path / "participant-counts.csv")["started"].sum() == 3
