"""What a released version stored must open, whole, in this one.

Each folder has a dump of a small database of simulated participants, and what that release
exported from it. Never regenerate one: add a folder for each new schema.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

import pandas as pd
import pytest

from categorylab.store.tables import REVISION
from categorylab.studies import files
from live_server import Server

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/database.sql"))


def test_the_current_schema_is_among_them():
    assert REVISION in [release.name for release in RELEASES]


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_it_exports_what_it_did_and_its_sessions_can_go_on(release, tmp_path):
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data/categorylab.sqlite")) as database:
        database.executescript((release / "database.sql").read_text(encoding="utf-8"))
    with Server(tmp_path) as server:
        studies = [path.parent for path in release.glob("*/design.toml")]
        assert studies
        for study in studies:
            server.run("export", study.name, "--kind", "simulated", "--out", tmp_path / study.name)
            assert files.load(str(study / "design.toml")).task.type
            for table in study.glob("*.csv"):
                then, now = pd.read_csv(table), pd.read_csv(tmp_path / study.name / table.name)
                pd.testing.assert_frame_equal(now[then.columns], then)

        unfinished = server.sql("SELECT token, step FROM sessions WHERE status = 'active'")
        assert unfinished
        for session in unfinished:
            reply = server.http.post(f"/p/{session['token']}/claim", json={"page": "after-upgrade"})
            assert reply.json()["next"]["step"] == session["step"]
