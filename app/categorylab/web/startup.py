"""What is done once, before the server takes requests."""

import time
from typing import NamedTuple

from categorylab.dashboard.lab import accounts
from categorylab.store import installation
from categorylab.store.database import Connection
from categorylab.studies import catalog, files, places


class Welcome(NamedTuple):
    setup_path: str | None
    preview_paths: dict[str, str]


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
