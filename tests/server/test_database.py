import random
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from categorylab.errors import InputError
from categorylab.resources import MIGRATIONS
from categorylab.settings import Settings
from categorylab.store import installation, jobs, sqlite, studies, tables
from categorylab.store.database import Database
from categorylab.store.tables.installation import installation as values
from categorylab.studies import catalog, files
from postgres import DATABASE_PASSWORD


@pytest.fixture
def settings(tmp_path, database_url):
    return Settings(home=tmp_path / "data", database_url=database_url or None)


@pytest.fixture
def database(settings):
    with Database(settings, create=True) as opened:
        yield opened


@pytest.fixture
def on_sqlite(tmp_path):
    with Database(Settings(home=tmp_path, database_url=None), create=True) as opened:
        yield opened


def test_migrations_make_the_schema_that_queries_expect(database):
    assert ScriptDirectory(str(MIGRATIONS)).get_current_head() == tables.REVISION

    def types_differ(context, _found_column, column, found_type, declared_type):
        written = context.dialect.type_compiler_instance.process
        return written(found_type) != written(declared_type, type_expression=column)

    with database.read() as connection:
        context = MigrationContext.configure(connection, opts={"compare_type": types_differ})
        assert compare_metadata(context, tables.metadata) == []


def test_commits_are_durable_and_the_file_is_private(on_sqlite):
    with on_sqlite.write() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
        assert connection.exec_driver_sql("PRAGMA foreign_keys").scalar() == 1
    assert stat.S_IMODE(on_sqlite.path.stat().st_mode) == 0o600


def test_commits_are_durable_on_a_postgres_that_was_tuned_for_speed(postgres, tmp_path):
    url = postgres.new_database() + "?options=-csynchronous_commit%3Doff"
    settings = Settings(home=tmp_path, database_url=url)
    with Database(settings, create=True) as database, database.write() as connection:
        assert connection.exec_driver_sql("SHOW synchronous_commit").scalar() == "on"


def test_a_reader_keeps_its_snapshot_and_a_failed_write_leaves_nothing(database):
    with database.read() as reader:
        assert installation.get(reader, "a") is None
        with database.write() as writer:
            installation.put(writer, "a", "1")
        assert installation.get(reader, "a") is None

    def write_twice():
        with database.write() as writer:
            installation.put(writer, "a", "2")
            installation.put(writer, "a-token", "2")
            writer.execute(values.insert().values(name="a-token", value="3"))

    with pytest.raises(sa.exc.IntegrityError) as raised:
        write_twice()
    assert "a-token" not in f"{raised.value} {raised.value.__cause__}"
    with database.write() as writer:
        assert installation.get(writer, "a") == "1"


def test_writers_that_share_nothing_but_the_database_take_turns(database, settings):
    def count(_):
        with Database(settings) as own:
            for _ in range(25):
                with own.write() as connection:
                    before = int(installation.get(connection, "count") or 0)
                    installation.put(connection, "count", str(before + 1))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(count, range(4)))
    with database.read() as connection:
        assert installation.get(connection, "count") == "100"


def test_values_mean_the_same_on_both(database):
    names = ["b", "B", "_a", "a", "É", "z", "😀"]
    with database.write() as connection:
        for name in names:
            installation.put(connection, name, "before\0after")
        assert list(connection.scalars(sa.select(values.c.name).order_by("name"))) == sorted(names)
        assert installation.get(connection, "a") in ("before\0after", "before\ufffdafter")
        assert installation.get(connection, "a\0") is None

        study = catalog.create(connection, "large", files.load("sorting"))
        assert studies.find(connection, id=2**62) is None
        studies.update(connection, study.id, id=2**40)
        jobs.enqueue(connection, "analysis", 2**40, "live", {"z": "\0", "a": 1.0})
        job = jobs.latest(connection, "analysis", 2**40, "live")
        assert list(job.arguments.items()) == [("z", "\0"), ("a", 1.0)]
        ids = tables.metadata.tables["jobs"].c.id
        totals = connection.execute(sa.select(sa.func.sum(ids), sa.func.avg(ids))).one()
        assert [type(total) for total in totals] == [int, float]


def test_a_database_from_a_newer_release_is_refused(database, settings):
    with database.write() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(InputError, match="newer categorylab"):
        Database(settings)


def test_only_the_server_creates_a_database(settings):
    for _ in range(2):
        with pytest.raises(InputError, match=r"There is no .*database at"):
            Database(settings)
    assert not settings.home.exists()


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("@", "x@", "password authentication failed"),
        ("/postgres", "/absent", '"absent" does not exist'),
        ("lab:", "lab:at@", "%40"),
        ("lab:", "lab:1/", "%2F"),
        ("lab:", "lab:%zz", "%25"),
        ("postgresql:", "mysql:", "must look like"),
    ],
)
def test_a_wrong_address_is_explained_without_its_password(postgres, tmp_path, old, new, said):
    settings = Settings(home=tmp_path, database_url=postgres.url("postgres").replace(old, new))
    with pytest.raises(InputError, match=said) as raised:
        Database(settings, create=True, wait=True)
    assert DATABASE_PASSWORD not in str(raised.value)


def test_a_missing_driver_is_explained(postgres, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    monkeypatch.delitem(sys.modules, "categorylab.store.postgres", raising=False)
    with pytest.raises(InputError, match="pip install"):
        Database(Settings(home=tmp_path, database_url=postgres.url("postgres")))


def on_disk(database, text):
    # In another process: closing the file in this one would drop SQLite's locks on it.
    files = database.path.parent.glob("categorylab.sqlite*")
    return subprocess.run(["grep", "-qa", text, *files]).returncode == 0


def store_and_delete(database):
    """Enough rows, in random order, that they move between pages."""
    names = [f"{number:04}" for number in range(2000)]
    random.Random(1).shuffle(names)
    with database.write() as connection:
        for name in names:
            installation.put(connection, name, ("erased-" if int(name) % 2 else "kept-on") * 9)
    with database.write() as connection:
        for name in names:
            if int(name) % 2:
                installation.remove(connection, name)


@pytest.mark.parametrize("secure_delete", ["ON", "OFF"])
def test_scrubbing_leaves_no_deleted_bytes(on_sqlite, secure_delete):
    with on_sqlite.write() as connection:
        connection.exec_driver_sql(f"PRAGMA secure_delete={secure_delete}")
    with on_sqlite.read() as reader:
        installation.get(reader, "a")
        store_and_delete(on_sqlite)
        assert not on_sqlite.scrub()
    assert on_disk(on_sqlite, "erased-")
    assert on_sqlite.scrub()
    assert not on_disk(on_sqlite, "erased-")
    assert on_disk(on_sqlite, "kept-on")


def test_a_large_file_is_rewritten_only_in_a_lull(on_sqlite, monkeypatch):
    monkeypatch.setattr(sqlite, "_QUICK_TO_REWRITE_BYTES", 0)
    assert on_sqlite.scrub()
    monkeypatch.setattr(sqlite, "_LULL_SECONDS", float("inf"))
    assert not on_sqlite.scrub()
