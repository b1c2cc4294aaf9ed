"""Puts a SQLite file's contents in the place of the installation's database, in one step."""

import shutil
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from categorylab.errors import InputError
from categorylab.settings import Settings
from categorylab.store import backup_files, inspection, migrate, researchers, sqlite, studies
from categorylab.store.database import Connection, Database

_REASON = "replaced"


class Replaced(NamedTuple):
    location: Path | str
    # None if there was nothing to keep.
    kept: Path | None


def check(file: Path) -> None:
    found = inspection.of_file(file)
    if found.damage:
        raise InputError(f"{file} is damaged, or is not a backup: {found.damage[0]}.")
    if not found.revision:
        raise InputError(f"{file} is not a categorylab backup.")
    with inspection.reading(file) as connection:
        migrate.usable_revision(connection, file)


@contextmanager
def working_copy(file: Path, home: Path) -> Iterator[Settings]:
    """The settings of a temporary installation, which holds a copy of the file at this schema."""
    with backup_files.scratch(backup_files.make_folder(home)) as folder:
        backup_files.write(sqlite.file_in(folder), partial(sqlite.snapshot, file))
        settings = Settings(home=folder, database_url=None)
        Database(settings).close()
        yield settings


def replacing(
    settings: Settings, copy: Settings, *, asked: bool
) -> AbstractContextManager[Replaced]:
    """Keeps what is there. When the block ends, and not before, `copy` takes its place."""
    return (_file if settings.database_url is None else _postgres)(settings, copy, asked)


def _require_asked(location: Path | str, asked: bool) -> None:
    if not asked:
        raise InputError(
            f"There is already a database at {location}. "
            "Add --replace to replace it; a copy of it will be kept."
        )


@contextmanager
def _file(settings: Settings, copy: Settings, asked: bool) -> Iterator[Replaced]:
    file, kept = sqlite.file_in(settings.home), None
    with sqlite.claim(settings.home, alone=True):
        if file.exists():
            _require_asked(file, asked)
            kept = keep(settings.home, _REASON)
        yield Replaced(file, kept)
        # A log that is left would be played into the new file.
        for log in backup_files.logs_of(file):
            log.unlink(missing_ok=True)
        backup_files.put_in_place(sqlite.file_in(copy.home), file)


def keep(home: Path, reason: str) -> Path:
    """Copies the SQLite file, which nothing may be using, to the backups, even if it is damaged."""
    file, kept = sqlite.file_in(home), backup_files.new_path(home, reason)
    log, kept_log = backup_files.logs_of(file)[0], backup_files.logs_of(kept)[0]
    if inspection.of_file(file).damage:
        backup_files.write(kept, partial(shutil.copyfile, file))
        if log.exists():
            backup_files.write(kept_log, partial(shutil.copyfile, log))
    else:
        sqlite.require_closed(file)
        backup_files.write(kept, partial(sqlite.snapshot, file))
    return kept


@contextmanager
def _postgres(settings: Settings, copy: Settings, asked: bool) -> Iterator[Replaced]:
    with Database(settings, create=True) as database:
        # Only now: opening has explained it if the driver is missing.
        from categorylab.store import postgres, transfer

        def require_unused(connection: Connection) -> None:
            if postgres.others_are_connected(connection):
                raise InputError(f"{database.path} is in use. Stop every server on it first.")

        kept = None
        with database.read() as connection:
            require_unused(connection)
            if researchers.any_exist(connection) or studies.newest_first(connection):
                _require_asked(database.path, asked)
                kept = backup_files.new_path(settings.home, _REASON)
                database.back_up(kept)
        yield Replaced(database.path, kept)
        with Database(copy) as source, source.read() as rows, database.write() as connection:
            require_unused(connection)
            transfer.into_postgres(rows, connection)
