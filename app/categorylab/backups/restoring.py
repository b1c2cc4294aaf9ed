"""Restoring a backup, and moving to PostgreSQL. All is prepared in a copy, then put in place."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from categorylab.backups import accounts
from categorylab.backups.replacing import check, keep, replacing, working_copy
from categorylab.errors import InputError
from categorylab.ethics import erasure
from categorylab.settings import Settings
from categorylab.store import (
    activity,
    backup_files,
    inspection,
    installation,
    migrate,
    researchers,
    sqlite,
    studies,
)
from categorylab.store.database import Connection, Database
from categorylab.store.failures import DamagedError
from categorylab.store.tables import REVISION
from categorylab.validation import Json


@dataclass
class Restored:
    location: Path | str
    kept: Path | None
    erased_again: int = 0
    # The later copy whose accounts and roles were taken, if there is one.
    accounts_from: Path | None = None
    # Files whose erasures could not be read.
    unreadable: list[Path] = field(default_factory=list)
    open_studies: list[str] = field(default_factory=list)


def restore(file: Path, settings: Settings, *, replace: bool) -> Restored:
    check(file)
    with working_copy(file, settings.home) as copy, replacing(settings, copy, asked=replace) as old:
        done = Restored(*old)
        with Database(copy) as database:
            _carry_over(database, settings.home, done)
            with database.write() as connection:
                researchers.end_all_logins(connection)
                # Payments made since the backup are not in it, so this locks paying.
                installation.put(connection, "restored_at", repr(time.time()))
                activity.record(connection, activity.COMMAND_LINE, None, "Restored a backup")
                every = studies.newest_first(connection)
                done.open_studies = [study.name for study in every if study.status == "open"]
    return done


def _carry_over(database: Database, home: Path, done: Restored) -> None:
    """What must not be undone: erasures, and changes to who may do what."""
    records: dict[tuple[str, str], Json] = {}
    # What is being replaced has just joined these.
    for backup in backup_files.oldest_first(home):
        try:
            with _opened(backup.path, home) as other:
                records |= {(r["what"], r["session_hash"]): r for r in erasure.known(other)}
                with database.write() as restored:
                    if accounts.carry_over(other, restored, is_replaced=backup.path == done.kept):
                        done.accounts_from = backup.path
        except (InputError, DamagedError):
            done.unreadable.append(backup.path)
    done.erased_again = erasure.reapply(database, records.values())


@contextmanager
def _opened(file: Path, home: Path) -> Iterator[Connection]:
    with inspection.reading(file) as connection:
        if migrate.revision_of(connection) >= REVISION:
            yield connection
            return
    with (
        working_copy(file, home) as copy,
        inspection.reading(sqlite.file_in(copy.home)) as upgraded,
    ):
        yield upgraded


def move_to_postgres(settings: Settings, *, replace: bool) -> Path:
    """Returns where the SQLite file is kept until it expires."""
    file = sqlite.file_in(settings.home)
    if settings.database_url is None:
        raise InputError("Set CATEGORYLAB_DATABASE_URL to the PostgreSQL database to move to.")
    sqlite.require_file(settings.home)
    with sqlite.claim(settings.home, alone=True):
        check(file)
        with working_copy(file, settings.home) as copy, replacing(settings, copy, asked=replace):
            kept = keep(settings.home, "before-move")
        # Left in place, it would keep whoever is erased from now on, and could be served again.
        file.unlink()
    return kept
