"""Work that recurs. Each module has `EVERY_SECONDS` and `run(database, settings)`.

Each has a thread in the runner, so none waits for an analysis. Where several servers share a
database, one of them takes each turn, unless the module sets `ON_EVERY_SERVER`. A turn can be cut
short or overlap a slow one, so a chore must be safe to repeat. Taking a turn is a write, so a
frequent chore has `has_work(connection, settings)`, and takes none while that is false.
"""

import logging
import threading
import time
from types import ModuleType

from categorylab.discovery import modules_in
from categorylab.settings import Settings
from categorylab.store import installation
from categorylab.store.database import Database
from categorylab.store.failures import UnavailableError

logger = logging.getLogger("categorylab.runner")


def start(database: Database, settings: Settings) -> None:
    for chore in modules_in(__name__):
        threading.Thread(target=_repeat, args=(chore, database, settings), daemon=True).start()


def _repeat(chore: ModuleType, database: Database, settings: Settings) -> None:
    while True:
        try:
            if getattr(chore, "ON_EVERY_SERVER", False) or _take_turn(chore, database, settings):
                chore.run(database, settings)
        except UnavailableError:
            pass  # The runner's heartbeat reports it.
        except Exception:  # It must still get its next turn.
            logger.exception("%s failed", chore.__name__)
        time.sleep(chore.EVERY_SECONDS)


def _take_turn(chore: ModuleType, database: Database, settings: Settings) -> bool:
    if has_work := getattr(chore, "has_work", None):
        with database.read() as connection:
            if not has_work(connection, settings):
                return False
    # On a full disk they wait, or a heartbeat would hide the outage.
    database.room.require()
    name, now = f"last {chore.__name__}", time.time()
    with database.write() as connection:
        if 0 <= now - float(installation.get(connection, name) or 0) < chore.EVERY_SECONDS:
            return False
        installation.put(connection, name, repr(now))
    return True
