"""What a released version stored must open, whole, in this one.

Each folder has a dump of a small database of simulated participants, and what that release
exported from it. Never regenerate one: add a folder for each new schema.
"""

import sqlite3
from contextlib import closing

import pandas as pd
import pytest
from click.testing import CliRunner

from categorylab.backups import restoring
from categorylab.cli import main
from categorylab.errors import InputError
from categorylab.participation.playing import play
from categorylab.settings import Settings
from categorylab.store import backup_files, migrate
from categorylab.store.database import Database
from categorylab.store.tables import REVISION
from categorylab.studies import files
from http_researcher import Researcher
from live_server import Server
from released_databases import RELEASES, plain_rows, unpack

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
# The first release had one account, and no roles.
FIRST_ACCOUNT = "INSERT INTO researchers VALUES (1, 'ada@example.org', 'hash', 'key', 0, 0)"


def test_the_current_schema_is_among_them():
    assert REVISION in [release.name for release in RELEASES]


@each_release
def test_it_exports_what_it_did_and_its_sessions_can_go_on(release, tmp_path, database_url):
    server = Server(tmp_path, CATEGORYLAB_DATABASE_URL=database_url)
    unpack(release, server.home / "categorylab.sqlite")
    if database_url:
        restoring.move_to_postgres(server.settings, replace=False)
    with server:
        studies = [path.parent for path in release.glob("*/design.toml")]
        assert studies
        for study in studies:
            arguments = [
                "export",
                study.name,
                "--kind",
                "simulated",
                "--out",
                str(tmp_path / study.name),
            ]
            settings = server.environment | {"CATEGORYLAB_HOME": str(server.home)}
            assert CliRunner().invoke(main, arguments, env=settings).exit_code == 0
            assert files.load(str(study / "design.toml")).task.type
            for table in study.glob("*.csv"):
                then, now = pd.read_csv(table), pd.read_csv(tmp_path / study.name / table.name)
                pd.testing.assert_frame_equal(now[then.columns], then)

        unfinished = server.sql(
            "SELECT token, step, participant, kind, name FROM sessions "
            "JOIN studies ON studies.id = study_id WHERE sessions.status = 'active'"
        )
        assert unfinished
        researcher = Researcher(server)
        for session in unfinished:
            name, number, kind = session["name"], session["participant"], session["kind"]
            views = finish(
                server, session["token"], files.load(str(release / name / "design.toml"))
            )
            assert (views[0]["step"], views[-1]["type"]) == (session["step"], "finished")
            page = researcher.get(f"/studies/{name}/participants/{number}?kind={kind}")
            assert views[-1]["code"] in page.text


def finish(server, token, definition):
    views = []

    def send(step, body):
        path = f"/p/{token}/{'claim' if step is None else f'steps/{step}'}"
        reply = server.http.post(path, json=body).raise_for_status().json()
        views.append(reply["next"])
        return reply

    play(send, definition, definition.task.stand_in(1))
    return views


def assert_whole(then, now):
    for table in then.keys() - {"alembic_version"}:
        assert len(now[table]) == len(then[table]), table
        for old, new in zip(then[table], now[table], strict=True):
            assert old | {name: new[name] for name in old.keys() & new.keys()} == old


@each_release
def test_upgrading_loses_no_row_and_backs_up_first(release, tmp_path):
    file = unpack(release, tmp_path / "categorylab.sqlite")
    then = plain_rows(file)
    Database(Settings(home=tmp_path, database_url=None)).close()
    assert_whole(then, plain_rows(file))
    kept = [plain_rows(backup.path) for backup in backup_files.oldest_first(tmp_path)]
    assert kept == ([] if release.name == REVISION else [then])


def test_remaking_a_table_deletes_nothing_and_a_failed_upgrade_changes_nothing(
    tmp_path, monkeypatch
):
    file = unpack(RELEASES[0], tmp_path / "categorylab.sqlite")
    then = plain_rows(file)

    def upgrade(connection):
        connection.exec_driver_sql("DROP TABLE sessions")
        assert connection.exec_driver_sql("SELECT count(*) FROM plans").scalar() > 0

    monkeypatch.setattr(migrate, "upgrade", upgrade)
    for _ in range(2):
        with pytest.raises(InputError, match="refer to missing"):
            Database(Settings(home=tmp_path, database_url=None))
    assert plain_rows(file) == then
    assert len(backup_files.oldest_first(tmp_path)) == 1


def test_a_database_is_not_upgraded_under_a_server_of_the_earlier_release(tmp_path):
    file = unpack(RELEASES[0], tmp_path / "categorylab.sqlite", "PRAGMA journal_mode=WAL")
    then, settings = plain_rows(file), Settings(home=tmp_path, database_url=None)
    with closing(sqlite3.connect(file)) as idle_server:
        idle_server.execute("SELECT * FROM studies").fetchall()
        with pytest.raises(InputError, match="Stop"):
            Database(settings)
    assert plain_rows(file) == then
    Database(settings).close()


def test_the_first_account_becomes_an_administrator(tmp_path, database_url):
    server = Server(tmp_path, CATEGORYLAB_DATABASE_URL=database_url)
    backup = unpack(RELEASES[0], tmp_path / "old.sqlite", FIRST_ACCOUNT)
    restoring.restore(backup, server.settings, replace=False)
    assert server.sql("SELECT email, password_hash, is_admin FROM researchers") == [
        {"email": "ada@example.org", "password_hash": "hash", "is_admin": True}
    ]
    assert plain_rows(backup)["alembic_version"] == [{"version_num": "0001"}]
