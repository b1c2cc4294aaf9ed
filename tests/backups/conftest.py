import pytest

from categorylab.backups import restoring
from categorylab.settings import Settings
from categorylab.store import (
    installation,
    jobs,
    researchers,
)
from categorylab.store.database import Database
from released_databases import RELEASES, unpack


@pytest.fixture(scope="module")
def backup(tmp_path_factory):
    """Participants of both tasks, an account and a stored result, at this release's schema."""
    home = tmp_path_factory.mktemp("source")
    unpack(RELEASES[0], home / "categorylab.sqlite")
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
