"""Backup files, and the folder of those that the server makes by itself and later deletes."""

import os
import re
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from categorylab.errors import InputError
from categorylab.store.room import RESERVE_BYTES

Fill = Callable[[Path], object]
_STAMP = "%Y-%m-%dT%H%M%S.%f"
_NAME = re.compile(r"(\d{4}-\d\d-\d\dT\d{6}\.\d{6})-([a-z0-9-]+)\.sqlite")
_UNFINISHED = ".unfinished-backup-"
_ABANDONED_AFTER_SECONDS = 3600


class Backup(NamedTuple):
    made_at: float
    reason: str
    path: Path

    def delete(self) -> None:
        for file in (*logs_of(self.path), self.path):
            file.unlink(missing_ok=True)


def logs_of(file: Path) -> list[Path]:
    """The files that SQLite keeps beside it, with the log itself first."""
    return [file.with_name(f"{file.name}-{ending}") for ending in ("wal", "shm", "journal")]


def folder(home: Path) -> Path:
    return home.resolve() / "backups"


def make_folder(home: Path) -> Path:
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    folder(home).mkdir(mode=0o700, exist_ok=True)
    return folder(home)


def oldest_first(home: Path) -> list[Backup]:
    """Files that anyone else put there are left out, and so never deleted."""
    names = [(_NAME.fullmatch(path.name), path) for path in folder(home).glob("*")]
    return sorted(
        Backup(datetime.strptime(name[1], _STAMP).replace(tzinfo=UTC).timestamp(), name[2], path)
        for name, path in names
        if name
    )


def new_path(home: Path, reason: str, now: float | None = None) -> Path:
    moment = datetime.fromtimestamp(now or time.time(), UTC)
    return make_folder(home) / f"{moment:{_STAMP}}-{reason}.sqlite"


@contextmanager
def scratch(parent: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix=_UNFINISHED, dir=parent) as name:
        yield Path(name)


def delete_unfinished(home: Path, now: float) -> None:
    """What a process that was killed left of its work."""
    for left in folder(home).glob(f"{_UNFINISHED}*"):
        with suppress(FileNotFoundError):
            changed = max(path.stat().st_mtime for path in (left, *left.rglob("*")))
            if now - changed > _ABANDONED_AFTER_SECONDS:
                shutil.rmtree(left)


def write(path: Path, fill: Fill) -> None:
    """The file is private, and gets its name only once it is whole and on the disk."""
    try:
        with scratch(path.parent) as private:
            unfinished = private / "copy"
            unfinished.touch(mode=0o600)
            _fill_gently(unfinished, fill)
            put_in_place(unfinished, path)
    except (OSError, sqlite3.DatabaseError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"{path} could not be written: {cause}.") from None


def _fill_gently(file: Path, fill: Fill) -> None:
    # Flushed all at once at the end, a large file would keep trials' commits waiting for the disk.
    with file.open("r+b") as opened, ThreadPoolExecutor(1) as pool:
        filling = pool.submit(fill, file)
        while wait([filling], timeout=0.05).not_done:
            os.fsync(opened.fileno())
        filling.result()


def put_in_place(file: Path, path: Path) -> None:
    """Renames it, so that a power cut leaves either what was there or the whole file."""
    with file.open("r+b") as opened:
        os.fsync(opened.fileno())
    file.replace(path)
    with suppress(OSError):  # Windows, and some network drives, cannot do this to a folder.
        directory = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(directory)
        finally:
            os.close(directory)


def before_upgrade(database_file: Path, revision: str, size: int, fill: Fill) -> None:
    home, reason = database_file.parent, f"before-upgrade-from-{revision}"
    needed = size + RESERVE_BYTES
    if shutil.disk_usage(home).free < needed:
        raise InputError(
            f"{database_file} must be backed up before this release upgrades it. "
            f"That needs {needed / 1e6:.0f} MB of free space."
        )
    earlier = [backup for backup in oldest_first(home) if backup.reason == reason]
    write(new_path(home, reason), fill)
    # An upgrade that fails at every start must not fill the disk.
    for backup in earlier:
        backup.delete()
