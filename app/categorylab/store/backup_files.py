"""Backup files, and the folder of those that the server makes by itself and later deletes."""

import os
import re
import shutil
import sqlite3
import sys
import tempfile
import time
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from categorylab.errors import InputError
from categorylab.store.room import RESERVE_BYTES

Fill = Callable[[Path], object]
_STAMP = "%Y-%m-%dT%H%M%S.%f"
_NAME = re.compile(r"(\d{4}-\d\d-\d\dT\d{6}\.\d{6})-([a-z0-9-]+)\.sqlite")
UNFINISHED = ".unfinished-backup-"


class Backup(NamedTuple):
    made_at: float
    reason: str
    path: Path


def folder(home: Path) -> Path:
    return home.resolve() / "backups"


def oldest_first(home: Path) -> list[Backup]:
    """Files that anyone else put there are left out, and so never deleted."""
    names = [(_NAME.fullmatch(path.name), path) for path in folder(home).glob("*")]
    return sorted(
        Backup(datetime.strptime(name[1], _STAMP).replace(tzinfo=UTC).timestamp(), name[2], path)
        for name, path in names
        if name
    )


def new_path(home: Path, reason: str, now: float | None = None) -> Path:
    folder(home).mkdir(mode=0o700, exist_ok=True)
    moment = datetime.fromtimestamp(now or time.time(), UTC)
    return folder(home) / f"{moment:{_STAMP}}-{reason}.sqlite"


def write(path: Path, fill: Fill) -> None:
    """The file is private, and gets its name only once it is whole and on the disk."""
    try:
        with tempfile.TemporaryDirectory(prefix=UNFINISHED, dir=path.parent) as scratch:
            unfinished = Path(scratch, "copy")
            unfinished.touch(mode=0o600)
            fill(unfinished)
            put_in_place(unfinished, path)
    except (OSError, sqlite3.OperationalError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"{path} could not be written: {cause}.") from None


def put_in_place(file: Path, path: Path) -> None:
    """Renames it, so that a power cut leaves either what was there or the whole file."""
    with file.open("r+b") as opened:
        os.fsync(opened.fileno())
    file.replace(path)
    if sys.platform != "win32":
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
        backup.path.unlink()
