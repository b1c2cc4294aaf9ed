import sqlite3
import stat

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from categorylab.errors import InputError
from categorylab.resources import MIGRATIONS
from categorylab.settings import Settings
from categorylab.store import installation, tables
from categorylab.store.database import Database


@pytest.fixture
def database(tmp_path):
    with Database(Settings(home=tmp_path / "data"), create=True) as opened:
        yield opened


def test_migrations_make_the_schema_that_queries_expect(database):
    assert ScriptDirectory(str(MIGRATIONS)).get_current_head() == tables.REVISION
    with database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), tables.metadata) == []


def test_commits_are_durable_and_the_file_is_private(database):
    with database.read() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
    assert stat.S_IMODE(database.path.stat().st_mode) == 0o600


def test_a_reader_keeps_its_snapshot_while_others_write(database):
    with database.read() as reader:
        assert installation.get(reader, "a") is None
        with database.write() as writer:
            installation.put(writer, "a", "1")
        assert installation.get(reader, "a") is None
    with database.read() as reader:
        assert installation.get(reader, "a") == "1"


def test_a_database_from_a_newer_release_is_refused(database):
    with sqlite3.connect(database.path) as raw:
        raw.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(InputError, match="newer categorylab"):
        Database(Settings(home=database.path.parent))
