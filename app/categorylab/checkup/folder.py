"""Checks of the data folder: its disk, its permissions and its backups."""

import os
import re
import shlex
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from categorylab.checkup.finding import Finding
from categorylab.settings import Settings
from categorylab.store import backup_files, sqlite
from categorylab.store.room import LOW_BYTES, Room

# Their locks or shared memory do not work as SQLite needs, which can corrupt the database.
_NETWORKED = re.compile(
    r"(fuse\.)?(nfs|cifs|smb|9p|afs|ceph|glusterfs|gpfs|lustre|beegfs|sshfs|rclone|s3fs|gcsfuse)"
)


def check(settings: Settings) -> Iterator[Finding]:
    home = settings.home.resolve()
    if not os.access(home, os.R_OK | os.W_OK | os.X_OK):
        text = "is missing, or closed to you. Run this as the server's user, with its settings."
        yield Finding("fault", "Folder", f"{home} {text}")
        return
    yield _room(home)
    if sys.platform != "win32":
        yield _permissions(home)
    if settings.database_url is None:
        with suppress(FileNotFoundError):  # Only Linux has this list.
            yield file_system(home, Path("/proc/self/mounts").read_text(errors="replace"))
    elif (unused := sqlite.file_in(home)).exists():
        text = "is not in use. If its studies are needed, run `categorylab move-to-postgres`."
        yield Finding("warning", "Old data", f"{unused} {text}")
    yield _backups(settings)


def _room(home: Path) -> Finding:
    room = Room(home)
    free = f"{room.free_bytes() / 1e9:.1f} GB are free in {home}."
    if room.is_full():
        return Finding("fault", "Disk", f"Writes are failing. {free} Make room, or raise a quota.")
    if room.free_bytes() < LOW_BYTES:
        return Finding("fault", "Disk", f"{free} That is too little for backups. Make room.")
    return Finding("ok", "Disk", free)


def _permissions(home: Path) -> Finding:
    own, quoted = home.stat(), shlex.quote(str(home))
    files = []
    for path in [*home.glob("categorylab.*"), *home.glob("backups"), *home.glob("backups/*")]:
        with suppress(FileNotFoundError):  # The server may be replacing it.
            files.append((path, path.stat()))
    readable = any(".sqlite" in path.name and file.st_mode & stat.S_IROTH for path, file in files)
    if own.st_mode & stat.S_IWOTH or (own.st_mode & stat.S_IXOTH and readable):
        text = f"Other users can get at the data. Run: chmod 700 {quoted}"
        return Finding("fault", "Permissions", text)
    if own.st_uid != 0 and any(file.st_uid == 0 for _, file in files):
        text = f"Some files belong to root. Run: sudo chown -R {own.st_uid} {quoted}"
        return Finding("fault", "Permissions", text)
    return Finding("ok", "Permissions", "Other users cannot read the data.")


def file_system(home: Path, mounts: str) -> Finding:
    rows = (line.split() for line in mounts.splitlines())
    kinds = {Path(row[1].replace("\\040", " ")): row[2] for row in rows}
    kind = next((kinds[each] for each in (home, *home.parents) if each in kinds), "unknown")
    if _NETWORKED.match(kind):
        text = "can corrupt SQLite. Move CATEGORYLAB_HOME to a local disk, or use PostgreSQL."
        return Finding("fault", "File system", f"A network file system ({kind}) {text}")
    return Finding("ok", "File system", f"{kind}, which is not a network file system.")


def _backups(settings: Settings) -> Finding:
    if not settings.backup_hours:
        text = "None are scheduled. Unset CATEGORYLAB_BACKUP_HOURS, unless you make your own."
        return Finding("warning", "Backups", text)
    made = backup_files.oldest_first(settings.home)
    if not made:
        text = "There is none. A running server makes them: if this lasts, its log says why not."
        return Finding("fault", "Backups", text)
    hours = (time.time() - made[-1].made_at) / 3600
    age = f"The newest in {made[-1].path.parent} is {hours:.1f} hours old."
    if hours > settings.backup_hours + 1:
        return Finding("fault", "Backups", f"{age} Start the server, or see its log for the cause.")
    return Finding("ok", "Backups", f"{age} Keep copies on another machine too.")
