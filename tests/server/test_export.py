import re
import sys
import zipfile
from contextlib import suppress
from pathlib import Path

import pandas as pd
import psutil
import pytest

from categorylab.datasets.bundle import open_file
from categorylab.datasets.given_file import GivenFile
from categorylab.studies import files
from given_files import import_bundle
from http_participant import SHORT, Participant
from http_researcher import Researcher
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


def test_the_wrong_folder_study_or_kind_is_named_and_nothing_is_created(server, tmp_path):
    out = tmp_path / "out"
    failure = run("export", "any", "--out", out, home=tmp_path / "nowhere", check=False)
    assert str(tmp_path / "nowhere") in failure.stderr
    opened = server.database_url.rpartition("/")[2] if server.database_url else str(server.home)
    assert opened in server.run("export", "typo", "--out", out, check=False).stderr
    study = server.study()
    Participant(server, study.pilot_path)
    assert "--kind preview" in server.run("export", study.name, "--out", out, check=False).stderr
    server.run("export", "typo", "--out", out / "data.zip", check=False)
    assert list(tmp_path.iterdir()) == []
    assert server.sql("SELECT what FROM activity WHERE study_id = ?", study.id) == []


@pytest.mark.skipif(sys.platform != "linux", reason="it reads memory use from /proc")
def test_a_large_export_takes_little_memory_while_saves_go_on(fresh_server, tmp_path):
    server = fresh_server
    rows = "".join(f"{number},all,16,1,1,1\n" for number in range(1, 2001))
    file = GivenFile(
        "first.csv", f"participant,structure,dimensions,timer,trial,correct\n{rows}".encode()
    )
    with server.database() as database:
        study, _ = import_bundle(database, open_file(file), "large", files.load("amoeba-structure"))
    server.sql("UPDATE sessions SET kind = 'live', place_until = 0")
    server.sql("UPDATE studies SET status = 'open'")
    # The participants' own numbers serve to count trials 2 to 100.
    server.sql(
        "INSERT INTO classification_trials "
        "(session_id, step, trial, block, correct, rt_ms, features, legs) "
        "SELECT s.id, n.participant, n.participant, 1, true, s.id * 1.37 + n.id, ?, ? "
        "FROM sessions s JOIN sessions n ON n.participant BETWEEN 2 AND 100",
        "01" * 8,
        " ".join(f"{leg}a" for leg in range(1, 17)) * 3,
    )
    participant = Participant(server, study.path).go_to("trial")

    def largest_process():
        """In bytes, of the web workers and whatever they have started."""
        peaks = []
        for process in psutil.Process(server.process.pid).children(recursive=True):
            with suppress(psutil.Error, OSError):
                status = Path(f"/proc/{process.pid}/status").read_text()
                if ".runner" not in " ".join(process.cmdline()):
                    peaks += re.findall(r"VmHWM:\s*(\d+)", status)
        return 1000 * max(map(int, peaks))

    researcher = Researcher(server)
    before = largest_process()
    with researcher.http.stream("GET", "/studies/large/data/data.zip") as download:
        chunks, sizes = [], []
        for chunk in download.iter_raw():
            if not chunks:
                participant.go_to("rest")
            chunks.append(chunk)
            sizes.append(largest_process())
    (tmp_path / "data.zip").write_bytes(b"".join(chunks))

    with zipfile.ZipFile(tmp_path / "data.zip") as archive:
        trials = archive.read("data/study-large_description-trials_data.csv")
    assert trials.count(b"\n") == 1 + 200_000
    assert server.sql("SELECT count(*) AS n FROM classification_trials") == [{"n": 200_020}]
    assert max(sizes) - before < len(trials) / 2
