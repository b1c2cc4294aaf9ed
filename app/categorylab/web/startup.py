"""What is done once, before the server takes requests."""

import time
from pathlib import Path
from typing import NamedTuple

from categorylab.dashboard.lab import accounts
from categorylab.errors import InputError
from categorylab.store import backup_files, installation, studies
from categorylab.store.database import Connection
from categorylab.studies import catalog, files, places

_OF_DATA = ("scheduled", "before-move")


class Welcome(NamedTuple):
    setup_path: str | None
    preview_paths: dict[str, str]


def refuse_to_start_afresh(connection: Connection, home: Path) -> None:
    """Where a database was lost or mislaid, backups of an empty one would push out its copies."""
    if installation.last_heartbeat(connection) or studies.newest_first(connection):
        return
    if copies := [each for each in backup_files.oldest_first(home) if each.reason in _OF_DATA]:
        raise InputError(
            f"The database is empty, but {copies[-1].path} is a backup of an earlier one. Set "
            "CATEGORYLAB_DATABASE_URL as it was, or use `categorylab move-to-postgres` or "
            "`categorylab restore`. To start afresh, move the folder of backups away."
        )


def prepare(connection: Connection, address: str) -> Welcome:
    places.heartbeat(connection, time.time())
    # So that commands can print links that work.
    installation.put(connection, "address", address)
    setup_token = accounts.setup_token(connection)
    if setup_token is None:
        return Welcome(None, {})
    previews = {}
    for preset in files.PRESETS:
        name = f"demo-{preset}"
        demo = catalog.find(connection, name=name)
        previews[preset] = (demo or catalog.create(connection, name, files.load(preset))).pilot_path
    return Welcome(f"/setup/{setup_token}", previews)
