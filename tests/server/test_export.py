import io
import re

import pandas as pd
import pytest

from categorylab.studies import files
from http_participant import SHORT, Participant
from live_server import run


def read(path):
    return pd.read_csv(path, dtype=str, keep_default_na=False)


def test_the_export_holds_what_is_stored_and_the_codebook_describes_it(server, tmp_path):
    study = server.study(task=SHORT | {"dimensions": [2, 5]})
    for _ in range(12):
        Participant(server, study.path).go_to("finished")
    Participant(server, study.path).go_to("rest")
    server.run("export", study.name, "--out", tmp_path)

    trials, stored = pd.read_csv(tmp_path / "trials.csv"), pd.DataFrame(server.trials(study))
    assert len(trials) == 12 * 6 + 3
    for column in ("block", "trial", "label", "response", "rt_ms", "points", "legs", "positions"):
        assert trials[column].tolist() == stored[column].tolist()
    features = read(tmp_path / "trials.csv").filter(like="feature_").sum(axis=1)
    assert features.tolist() == stored["features"].tolist()
    assert features.str.len().tolist() == trials["dimensions"].tolist()

    people = read(tmp_path / "participants.csv")
    assert people["status"].tolist() == ["finished"] * 12 + ["active"]
    assert people["complete"].tolist() == ["1"] * 12 + ["0"]
    codes = [row["completion_code"] or "" for row in server.sessions(study)]
    assert people["completion_code"].tolist() == codes

    described = read(tmp_path / "codebook.csv").groupby("file")["column"].agg(list)
    assert len(described) == 3
    for name, columns in described.items():
        assert columns == list(read(tmp_path / name).columns)
    assert files.load(str(tmp_path / "design.toml")).model_dump() == study.definition.model_dump()


@pytest.mark.parametrize(
    ("comment", "exported"),
    [('a, "b"\r\nü 🦠', 'a, "b"\r\nü 🦠'), ("=1+1", "'=1+1"), ("NA", "NA"), ("-5", "-5")],
)
def test_free_text_survives_and_stays_text(server, tmp_path, comment, exported):
    study = server.study(task=SHORT)
    participant = Participant(server, study.path).go_to("questions", section="closing")
    participant.send({"answers": {"comment": comment}})
    server.run("export", study.name, "--out", tmp_path, LC_ALL="C", PYTHONUTF8="0")
    answers = read(io.BytesIO((tmp_path / "answers.csv").read_bytes()))
    assert answers["answer"].iloc[-1] == exported


def test_a_study_and_its_export_give_the_same_analysis(server, tmp_path):
    odd_names = [{"name": name, "predictiveness": [0.8]} for name in ("null", "07")]
    study = server.study(task=SHORT | {"structures": odd_names})
    server.run("bots", server.url + study.pilot_path, "--count", 12, "--model", "rule")
    server.run("export", study.name, "--kind", "simulated", "--out", tmp_path)
    server.run("analyze", study.name, "--kind", "simulated", "--out", tmp_path / "study")
    design = tmp_path / "design.toml"
    server.run("analyze", tmp_path / "trials.csv", "--design", design, "--out", tmp_path / "file")
    for table in ("best-fit.csv", "model-fit.csv", "learning-curves.csv", "trial-fit.csv"):
        assert (tmp_path / "study" / table).read_text() == (tmp_path / "file" / table).read_text()
    pages = [(tmp_path / source / "report.html").read_text() for source in ("study", "file")]
    assert "simulated" in pages[1].lower()
    assert len({re.search(r"<code>[0-9a-f]{64}</code>", page)[0] for page in pages}) == 1


def test_incomplete_participants_are_left_out_unless_asked_for(server, tmp_path):
    study = server.study(task=SHORT)
    for stop in ("finished", "rest", "instructions"):
        Participant(server, study.path).go_to(stop)
    for flags, analysed in (([], ["1"]), (["--include-incomplete"], ["1", "2"])):
        server.run("analyze", study.name, *flags, "--out", tmp_path)
        assert sorted(read(tmp_path / "best-fit.csv")["participant"]) == analysed
        assert pd.read_csv(tmp_path / "participant-counts.csv")["started"].sum() == 3


def test_the_wrong_folder_study_or_kind_is_named_and_nothing_is_created(server, tmp_path):
    out = tmp_path / "out"
    failure = run("export", "any", "--out", out, home=tmp_path / "nowhere", check=False)
    assert str(tmp_path / "nowhere") in failure.stderr
    assert str(server.home) in server.run("export", "typo", "--out", out, check=False).stderr
    study = server.study()
    Participant(server, study.pilot_path)
    assert "--kind preview" in server.run("export", study.name, "--out", out, check=False).stderr
    assert list(tmp_path.iterdir()) == []
