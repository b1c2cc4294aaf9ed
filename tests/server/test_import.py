import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

from categorylab.datasets import leftovers
from categorylab.datasets.bundle import open_path
from categorylab.datasets.from_study import read_study
from categorylab.errors import InputError
from categorylab.participation import leaving
from categorylab.store import sessions
from categorylab.store.database import Database
from categorylab.studies import catalog, files
from given_files import exported_files, import_bundle, read_data, rows_in
from live_server import Server
from shared_data import real_data
from small_files import BLOCKS, DESIGN, RELEASED, TRIALS, given

KILLED_HALFWAY = """
import os, sys
from categorylab.cli.common import open_database
from categorylab.cli.sources import open_source
from given_files import import_bundle
bundle, design = open_source(sys.argv[1], "amoeba-structure")
import_bundle(open_database(), bundle, "killed", design, lambda *_: os.kill(os.getpid(), 9))
"""


@pytest.fixture
def idle(tmp_path):
    """A server that is never started, for its empty database."""
    server = Server(tmp_path)
    with Database(server.settings, create=True):
        return server


@pytest.fixture
def database(idle):
    with idle.database() as opened:
        yield opened


def filled(rows):
    return [{name: value for name, value in row.items() if value} for row in rows]


def test_nothing_is_invented_and_what_is_left_out_is_named(database):
    study, remarks = import_bundle(database, given(TRIALS), "theirs", DESIGN)
    assert "These columns of data.csv were not imported: 'notes'." in remarks
    found = exported_files(database, study, "imported")
    both = {"kind": "imported", "dimensions": "4", "excluded": "0"}
    first = both | {"participant": "1", "structure": "single"}
    second = both | {"participant": "2", "structure": "all"}
    assert filled(rows_in(found["trials.csv"])) == [
        first | {"block": "1", "trial": "1", "correct": "1", "points": "12", "feature_2": "1"},
        second | {"block": "1", "trial": "1", "correct": "1", "points": "5", "feature_2": "1"},
        second | {"block": "1", "trial": "2", "correct": "0", "feature_2": "0"},
    ]
    assert filled(rows_in(found["participants.csv"])) == [
        first | {"trials": "1", "complete": "0", "imported_as": "'007"},
        second | {"trials": "2", "complete": "0", "imported_as": "Zoë"},
    ]
    (answer,) = rows_in(found["answers.csv"])
    assert (answer["participant"], answer["question"], answer["answer"]) == ("2", "age", "31")


@pytest.mark.parametrize("audience", ["viewer", "public"])
def test_a_files_own_ids_reach_only_editors(database, audience):
    study, _ = import_bundle(database, given(BLOCKS.replace("7,", "20251234,")), "ids", DESIGN)
    assert b"20251234" in exported_files(database, study, "imported")["participants.csv"]
    assert b"20251234" not in b"".join(
        exported_files(database, study, "imported", audience).values()
    )


@pytest.mark.parametrize("text", [BLOCKS, TRIALS], ids=["blocks", "trials"])
def test_the_export_of_an_imported_study_imports_unchanged(database, tmp_path, text):
    study, _ = import_bundle(database, given(text), "first", DESIGN)
    before = exported_files(database, study, "imported")
    for name, content in before.items():
        (tmp_path / name).write_bytes(content)
    again, _ = import_bundle(database, open_path(tmp_path), "second")
    assert exported_files(database, again, "imported") == before


@pytest.mark.parametrize("name", ["amoebas", "sorts"])
def test_a_released_export_comes_back_whole_and_still_simulated(database, name):
    study, remarks = import_bundle(database, open_path(RELEASED / name), name)
    assert remarks == []
    found = exported_files(database, study, "simulated")
    for path in (RELEASED / name).glob("*.csv"):
        then = pd.DataFrame(rows_in(path.read_bytes()))
        pd.testing.assert_frame_equal(pd.DataFrame(rows_in(found[path.name]))[then.columns], then)
    with database.read() as connection:
        dataset = read_study(connection, study, "simulated")
    direct = read_data(RELEASED / name, study.definition.task)
    pd.testing.assert_frame_equal(dataset.responses, direct.responses)
    pd.testing.assert_frame_equal(dataset.participants, direct.participants)


def test_someone_erased_from_an_import_stays_counted_in_their_cell(database, tmp_path):
    study, _ = import_bundle(database, given(TRIALS), "first", DESIGN)
    with database.write() as connection:
        leaving.erase(connection, sessions.numbered(connection, study.id, "imported", 1), "ada")
    before = exported_files(database, study, "imported")
    cell = {"kind": "imported", "structure": "single", "dimensions": "4"}
    assert filled(rows_in(before["erased.csv"])) == [cell | {"withdrew": "0", "erased": "1"}]
    for name, content in before.items():
        (tmp_path / name).write_bytes(content)
    again, _ = import_bundle(database, open_path(tmp_path), "second")
    assert exported_files(database, again, "imported") == before


def test_bots_stay_marked_when_the_kind_has_been_dropped(idle, database):
    trials = pd.read_csv(RELEASED / "amoebas/trials.csv").drop(columns="kind")
    design = files.load(str(RELEASED / "amoebas/design.toml"))
    study, _ = import_bundle(database, given(trials.to_csv(index=False)), "bots", design)
    assert {session["kind"] for session in idle.sessions(study)} == {"simulated"}


def test_the_authors_blocks_analyse_alike_as_a_file_and_as_a_study(database):
    name = "experiment-1-blocks.csv"
    study, _ = import_bundle(database, open_path(real_data(name)), "theirs", DESIGN)
    with database.read() as connection:
        dataset = read_study(connection, study, "imported")
    direct = read_data(real_data(name), DESIGN.task)
    pd.testing.assert_frame_equal(dataset.responses, direct.responses)
    pd.testing.assert_frame_equal(dataset.participants, direct.participants)


def test_an_experiment_published_in_several_files_is_one_study(database, tmp_path):
    whole = real_data("experiment-1-pilot-original-format.csv")
    header, *records = whole.read_bytes().splitlines(keepends=True)
    (folder := tmp_path / "input").mkdir()
    for part in range(3):
        (folder / f"part-{part}.csv").write_bytes(b"".join([header, *records[part::3]]))
    study, remarks = import_bundle(database, open_path(folder), "theirs", DESIGN)
    assert not any("These files" in remark for remark in remarks)
    with database.read() as connection:
        dataset = read_study(connection, study, "imported")
    direct = read_data(whole, DESIGN.task)
    pd.testing.assert_frame_equal(dataset.responses, direct.responses)
    pd.testing.assert_frame_equal(dataset.participants, direct.participants)


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("sorts/sorts.csv", "[1 2 3 4]", "[1 2 3 3]", "line 4: groups is '[1 2 3 4]' here but"),
        ("sorts/moves.csv", "move_item", "=move()", "moves.csv, line 2: action is '=move()'"),
        ("sorts/layouts.csv", "box,2", "box,1", "line 3: participant '1' already has number 1 of"),
        ("sorts/layouts.csv", "\n2,", "\n3,", "participant '3' is not in participants.csv"),
        ("amoebas/participants.csv", "\n2,", "\n3,", "trials.csv, line 8: participant '2' is not"),
        (
            "amoebas/participants.csv",
            "single",
            "all",
            "line 2: structure is 'all' here but 'single'",
        ),
        ("amoebas/participants.csv", "simulated,s", "live,s", "line 2: kind is 'live' here but"),
        ("amoebas/participants.csv", "2027-01-02T", "1/2/27 ", "line 2: started_at is '1/2/27"),
        ("amoebas/answers.csv", "country", "age", "line 3: participant '1' already has question"),
        ("amoebas/trials.csv", "2 3 4 1", "2 3 4", "line 2: positions is '2 3 4', which lists 3"),
        ("amoebas/trials.csv", "1264.0,0", "1264.0,0.5", "line 2: points is '0.5'"),
    ],
)
def test_files_that_contradict_each_other_are_refused(tmp_path, file, old, new, message):
    folder = shutil.copytree((RELEASED / file).parent, tmp_path / "export")
    path = folder / Path(file).name
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode(), 1))
    with pytest.raises(InputError, match=re.escape(message)):
        import_bundle(None, open_path(folder), "refused")


def counts(server):
    tables = ("studies", "sessions", "classification_blocks", "imported_sessions")
    return [server.sql(f"SELECT count(*) AS n FROM {table}")[0]["n"] for table in tables]


def test_an_import_lets_others_write_and_is_undone_if_its_name_is_taken(idle, database):
    def take_the_name(share, doing):
        with database.write() as connection:
            assert catalog.newest_first(connection) == []
            catalog.create(connection, "wanted", DESIGN)

    with pytest.raises(InputError, match="already a study named 'wanted'"):
        import_bundle(database, given(BLOCKS), "wanted", DESIGN, take_the_name)
    assert counts(idle) == [1, 0, 0, 0]


def test_a_killed_import_shows_nothing_and_is_cleared_away(idle, database, tmp_path):
    (tmp_path / "data.csv").write_text(BLOCKS)
    environment = os.environ | idle.environment | {"CATEGORYLAB_HOME": str(idle.home)}
    command = [sys.executable, "-c", KILLED_HALFWAY, tmp_path / "data.csv"]
    done = subprocess.run(command, cwd=Path(__file__).parents[1], env=environment)
    assert done.returncode == -signal.SIGKILL
    with database.read() as connection:
        assert catalog.newest_first(connection) == []
    leftovers.remove(database)
    assert counts(idle) == [1, 1, 2, 1]  # It may still be under way.

    idle.sql("UPDATE studies SET created_at = created_at - ?", leftovers.ABANDONED_AFTER_SECONDS)
    study, _ = import_bundle(database, given(BLOCKS), "killed", DESIGN)
    assert counts(idle) == [1, 1, 2, 1]
    assert len(idle.sessions(study)) == 1
