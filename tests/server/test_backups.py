import shutil
import signal
import sqlite3
import stat
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import sqlalchemy as sa

from categorylab.backups import restoring
from categorylab.errors import InputError
from categorylab.ethics import erasure
from categorylab.settings import Settings
from categorylab.store import (
    backup_files,
    inspection,
    installation,
    jobs,
    members,
    researchers,
    sessions,
)
from categorylab.store.database import Database
from categorylab.store.postgres import others_are_connected
from categorylab.store.tables import metadata
from categorylab.studies import catalog, files
from http_participant import Participant
from http_researcher import Researcher
from live_server import Server, run, wait_until
from postgres import DATABASE_PASSWORD
from released_databases import RELEASES, unpack

FIRST = RELEASES[0]


def contents(connection):
    """Every row, with JSON as it is stored."""
    return {
        name: connection.execute(
            sa.select(
                *(sa.cast(c, sa.Text) if isinstance(c.type, sa.JSON) else c for c in table.c)
            ).order_by(*table.primary_key)
        ).all()
        for name, table in metadata.tables.items()
    }


def stored(settings):
    with Database(settings) as database, database.read() as connection:
        return contents(connection)


def in_file(file):
    with inspection.reading(file) as connection:
        return contents(connection)


def command(settings, *arguments, **options):
    url = settings.database_url.get_secret_value() if settings.database_url else ""
    done = run(*arguments, home=settings.home, CATEGORYLAB_DATABASE_URL=url, **options)
    assert DATABASE_PASSWORD not in done.stdout + done.stderr
    return done.stdout + done.stderr


@pytest.fixture(scope="module")
def backup(tmp_path_factory):
    """Participants of both tasks, an account and a stored result, at this release's schema."""
    home = tmp_path_factory.mktemp("source")
    unpack(FIRST, home / "categorylab.sqlite")
    with Database(Settings(home=home, database_url=None)) as database:
        with database.write() as connection:
            researchers.add(connection, email="a@example.org", password_hash="old", login_key="k")
            jobs.enqueue(connection, "analysis", 1, "simulated", {"seed": 2**62, "text": "\t\\é"})
            job = jobs.next_queued(connection, quick=False)
            jobs.take(connection, job.id, "runner")
            jobs.finish(connection, job, {"figure.png": bytes(range(256))})
        database.back_up(home / "backup.sqlite")
    return home / "backup.sqlite"


@pytest.fixture
def settings(tmp_path, database_url, backup):
    """An installation with what is in `backup`, and one value more."""
    settings = Settings(home=tmp_path / "data", database_url=database_url or None)
    restoring.restore(backup, settings, replace=False)
    with Database(settings) as database, database.write() as connection:
        installation.put(connection, "made", "since the backup")
    return settings


def test_a_backup_under_load_is_consistent_and_sessions_go_on_from_it(tmp_path, database_url):
    file, stop = tmp_path / "lab.sqlite", threading.Event()
    with Server(tmp_path, CATEGORYLAB_DATABASE_URL=database_url) as server:
        researcher, study = Researcher(server), server.study(task={"blocks": 20})
        people = [Participant(server, study.path).go_to("trial") for _ in range(3)]

        def play(person):
            while not stop.wait(0.005) and person.view["type"] != "finished":
                person.send()

        with ThreadPoolExecutor() as pool, server.database() as database:
            playing = pool.map(play, people)
            try:
                before = len(wait_until(lambda: server.trials(study)))
                database.back_up(file)
            finally:
                stop.set()
            list(playing)
        saved = in_file(file)
        trials = saved["classification_trials"]
        assert before <= len(trials) == sum(session.trials for session in saved["sessions"])
        assert stat.S_IMODE(file.stat().st_mode) == 0o600

        with pytest.raises(InputError, match="in use"):
            restoring.restore(file, server.settings, replace=True)
        assert researcher.is_logged_in()
        server.kill()
        assert study.name in server.run("restore", file, "--replace").stdout
        server.start()
        assert len(server.trials(study)) == len(trials)
        assert not researcher.is_logged_in()
        for person in (*people, Participant(server, study.path)):
            person.load()
            person.send()


def test_backup_copies_everything_and_overwrites_nothing_unasked(settings, tmp_path):
    file = tmp_path / "it's here?.sqlite"
    file.write_text("precious")
    assert "--replace" in command(settings, "backup", file, check=False)
    assert file.read_text() == "precious"
    before = stored(settings)
    command(settings, "backup", file, "--replace")
    assert in_file(file) == before
    with Database(settings) as database, pytest.raises(InputError, match="No such file"):
        database.back_up(tmp_path / "absent/backup")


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


def add_account(connection, name, **values):
    email = f"{name}@example.org"
    return researchers.add(connection, email=email, password_hash=name, login_key=name, **values).id


def access_in(settings):
    with Database(settings) as database, database.read() as connection:
        accounts = researchers.by_email(connection)
        return (
            [(each.email, each.password_hash, each.is_admin) for each in accounts],
            [(each.email, each.name, each.role) for each in members.listing(connection)],
        )


def test_restore_gives_back_no_access_that_was_taken_away(settings, tmp_path):
    with Database(settings) as database:
        with database.write() as connection:
            installation.secret(connection, "signing_key")
            gone, lowered = (add_account(connection, name, is_admin=True) for name in "bc")
            for study, account in [(1, gone), (1, lowered), (2, lowered)]:
                members.put(connection, study, account, "owner")
        database.back_up(file := tmp_path / "earlier.sqlite")
        with database.write() as connection:
            installation.put(connection, "heartbeat", repr(time.time()))
            researchers.remove(connection, gone)
            researchers.update(connection, lowered, is_admin=False)
            members.put(connection, 1, lowered, "viewer")
            members.remove(connection, 2, lowered)
            add_account(connection, "d", is_admin=True)
    latest = access_in(settings)
    restoring.restore(file, settings, replace=True)
    assert access_in(settings) == latest

    # With the database lost, its last copy still knows. An older copy overrules nothing.
    elsewhere = Settings(home=tmp_path / "elsewhere", database_url=None)
    shutil.copytree(backup_files.folder(settings.home), backup_files.folder(elsewhere.home))
    restoring.restore(file, elsewhere, replace=False)
    assert access_in(elsewhere) == latest
    [copy] = backup_files.oldest_first(settings.home)
    third = Settings(home=tmp_path / "third", database_url=None)
    shutil.copy(file, backup_files.new_path(third.home, "scheduled"))
    restoring.restore(copy.path, third, replace=False)
    assert access_in(third) == latest


def test_another_installations_accounts_replace_none_of_the_backups(tmp_path, backup):
    settings = Settings(home=tmp_path, database_url=None)
    with Database(settings, create=True) as database, database.write() as connection:
        installation.secret(connection, "signing_key")
        add_account(connection, "b", is_admin=True)
    restoring.restore(backup, settings, replace=True)
    assert access_in(settings) == ([("a@example.org", "old", False)], [])


def test_a_damaged_database_is_kept_and_erasures_come_from_newer_backups(tmp_path, backup):
    settings = Settings(home=tmp_path / "data", database_url=None)
    restoring.restore(backup, settings, replace=False)
    unpack(FIRST, backup_files.new_path(settings.home, "before-upgrade-from-0001"))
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


def test_damage_to_the_accounts_alone_does_not_stop_a_restore(tmp_path, backup):
    settings, file = Settings(home=tmp_path, database_url=None), tmp_path / "categorylab.sqlite"
    shutil.copy(backup, file)
    with closing(sqlite3.connect(file)) as connection:
        query = "SELECT rootpage FROM sqlite_master WHERE tbl_name = 'researchers'"
        pages = connection.execute(query).fetchall()
    with file.open("r+b") as opened:
        for (page,) in pages:
            opened.seek((page - 1) * 4096)
            opened.write(b"\xff" * 4096)
    done = restoring.restore(backup, settings, replace=True)
    assert done.unreadable == [done.kept]
    assert access_in(settings) == ([("a@example.org", "old", False)], [])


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


def test_moving_to_postgres_changes_no_row_and_new_ids_follow_the_old(tmp_path, backup, postgres):
    old = Settings(home=tmp_path, database_url=None)
    new = Settings(home=tmp_path, database_url=postgres.new_database())
    (tmp_path / "categorylab.sqlite").write_bytes(backup.read_bytes())
    with pytest.raises(InputError, match="CATEGORYLAB_DATABASE_URL"):
        restoring.move_to_postgres(old, replace=False)
    with Database(old), pytest.raises(InputError, match="in use"):
        restoring.move_to_postgres(new, replace=False)

    command(new, "move-to-postgres")
    [kept] = backup_files.oldest_first(tmp_path)
    assert stored(new) == in_file(kept.path) == in_file(backup)
    assert not (tmp_path / "categorylab.sqlite").exists()
    with Database(new) as database, database.write() as connection:
        assert catalog.create(connection, "next", files.load("sorting")).id == 3
