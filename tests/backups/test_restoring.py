"""A restore loses nothing and brings back nothing that was erased."""

import shutil
import signal
import sqlite3
import sys
from contextlib import closing

import pytest

from categorylab.backups import restoring
from categorylab.errors import InputError
from categorylab.ethics import erasure
from categorylab.settings import Settings
from categorylab.store import (
    backup_files,
    researchers,
    sessions,
)
from categorylab.store.database import Database
from categorylab.store.postgres import others_are_connected
from installations import in_file, stored
from live_server import Server, run, wait_until
from released_databases import RELEASES, unpack


def test_restore_needs_asking_keeps_what_it_replaces_and_locks_paying(settings, backup):
    before = stored(settings)
    with pytest.raises(InputError, match="--replace"):
        restoring.restore(backup, settings, replace=False)
    assert stored(settings) == before

    done = restoring.restore(backup, settings, replace=True)
    assert in_file(done.kept) == before
    after, saved = stored(settings), in_file(backup)
    changed = {name for name in saved if saved[name] != after[name]}
    assert changed == {"installation", "researchers", "activity"}
    values, earlier = dict(after["installation"]), dict(before["installation"])
    assert float(values.pop("restored_at")) > float(earlier["restored_at"])
    assert values == dict(saved["installation"])
    assert list(backup_files.folder(settings.home).iterdir()) == [done.kept]


def test_restore_undoes_no_erasure_and_no_change_of_password(settings, backup):
    with Database(settings) as database, database.write() as connection:
        session = sessions.numbered(connection, 1, "simulated", 1)
        erasure.erase_session(connection, session, "participant")
        researchers.update(connection, 1, password_hash="new")
    assert restoring.restore(backup, settings, replace=True).erased_again == 1
    after = stored(settings)
    assert session.token not in [each.token for each in after["sessions"]]
    assert len(after["sessions"]) == len(in_file(backup)["sessions"]) - 1
    assert after["researchers"][0].password_hash == "new"


def test_an_erasure_is_made_again_in_a_study_whose_task_is_gone(settings, backup, tmp_path):
    with Database(settings) as database, database.write() as connection:
        session = sessions.numbered(connection, 1, "simulated", 1)
        erasure.erase_session(connection, session, "participant")
    changed = shutil.copy(backup, tmp_path / "changed.sqlite")
    with closing(sqlite3.connect(changed)) as file, file:
        file.execute("UPDATE studies SET definition = json_set(definition, '$.task.type', 'gone')")
    assert restoring.restore(changed, settings, replace=True).erased_again == 1
    assert session.token not in [each.token for each in stored(settings)["sessions"]]


def test_a_damaged_database_is_kept_and_erasures_come_from_newer_backups(tmp_path, backup):
    settings = Settings(home=tmp_path / "data", database_url=None)
    restoring.restore(backup, settings, replace=False)
    unpack(RELEASES[0], backup_files.new_path(settings.home, "before-upgrade-from-0001"))
    with Database(settings) as database:
        with database.write() as connection:
            session = sessions.numbered(connection, 1, "simulated", 1)
            erasure.erase_session(connection, session, "researcher")
        database.back_up(backup_files.new_path(settings.home, "scheduled"))
    database.path.write_bytes(b"ruined" * 1000)
    with pytest.raises(InputError, match="damaged"):
        Database(settings, wait=True)

    done = restoring.restore(backup, settings, replace=True)
    assert (done.erased_again, done.unreadable) == (1, [done.kept])
    assert done.kept.read_bytes() == b"ruined" * 1000
    assert session.token.encode() not in database.path.read_bytes()


def test_the_server_does_not_start_afresh_beside_the_backups_of_a_lost_database(tmp_path, backup):
    shutil.copy(backup, backup_files.new_path(tmp_path / "data", "scheduled"))
    server = Server(tmp_path, CATEGORYLAB_DATABASE_URL="")
    server.start(wait=False)
    try:
        assert server.process.wait(60) == 1
    finally:
        server.kill()
    assert "categorylab restore" in server.log.read_text()


def newer(file):
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (newer, "newer categorylab"),
        (lambda file: file.write_bytes(file.read_bytes()[:-8192]), "damaged"),
        (lambda file: file.write_text("participant,trial\n1,1\n" * 100), "not a backup"),
        (lambda file: file.write_bytes(b""), "not a categorylab backup"),
    ],
)
def test_a_bad_file_is_refused_before_anything_is_touched(tmp_path, backup, spoil, said):
    file, settings = tmp_path / "bad", Settings(home=tmp_path / "data", database_url=None)
    file.write_bytes(backup.read_bytes())
    spoil(file)
    with pytest.raises(InputError, match=said):
        restoring.restore(file, settings, replace=True)
    assert not settings.home.exists()


# At the last moment on each database: the new file is ready, or all but one table is copied.
KILLED = """
import os, signal
from categorylab.cli import main
from categorylab.store import backup_files, transfer

def dies_when(function, condition):
    return lambda *given: os.kill(os.getpid(), 9) if condition(*given) else function(*given)

is_live = lambda _file, path: path.parent.name == "data"
backup_files.put_in_place = dies_when(backup_files.put_in_place, is_live)
last = transfer.metadata.sorted_tables[-1]
is_last = lambda source, table: source.dialect.name == "sqlite" and table is last
transfer._batches = dies_when(transfer._batches, is_last)
main()
"""


def is_alone(database):
    with database.read() as connection:
        return not others_are_connected(connection)


def test_a_restore_that_is_killed_changes_nothing(settings, backup):
    before, url = stored(settings), settings.database_url
    done = run(
        *("restore", backup, "--replace"),
        home=settings.home,
        command=[sys.executable, "-c", KILLED],
        check=False,
        CATEGORYLAB_DATABASE_URL=url.get_secret_value() if url else "",
    )
    assert done.returncode == -signal.SIGKILL
    assert stored(settings) == before
    if url:  # PostgreSQL takes a moment to undo the work, and to end its connection.
        with Database(settings) as database:
            wait_until(lambda: is_alone(database))
    restoring.restore(backup, settings, replace=True)
    assert "made" not in dict(stored(settings)["installation"])
