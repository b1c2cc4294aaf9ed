"""Moving from SQLite to PostgreSQL."""

import pytest

from categorylab.backups import restoring
from categorylab.errors import InputError
from categorylab.settings import Settings
from categorylab.store import (
    backup_files,
)
from categorylab.store.database import Database
from categorylab.studies import catalog, files
from installations import command, in_file, stored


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
