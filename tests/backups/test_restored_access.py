"""Who can log in after a restore."""

import shutil
import sqlite3
import time
from contextlib import closing

from categorylab.backups import restoring
from categorylab.settings import Settings
from categorylab.store import (
    backup_files,
    installation,
    members,
    researchers,
)
from categorylab.store.database import Database
from installations import access_in


def add_account(connection, name, **values):
    email = f"{name}@example.org"
    return researchers.add(connection, email=email, password_hash=name, login_key=name, **values).id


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
