"""Makes the scheduled backups, and deletes those that have expired."""

import time

from categorylab.backups import schedule
from categorylab.settings import Settings
from categorylab.store.database import Database

EVERY_SECONDS = 60
# Each has a folder of its own.
ON_EVERY_SERVER = True


def run(database: Database, settings: Settings) -> None:
    schedule.keep_up(database, settings, time.time())
