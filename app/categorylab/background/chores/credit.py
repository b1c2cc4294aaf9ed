"""Grants the course credit that finishers are owed."""

import time

from categorylab.recruiters import sona_credit
from categorylab.settings import Settings
from categorylab.store import credits
from categorylab.store.database import Connection, Database

# A participant is waiting on the last page.
EVERY_SECONDS = 1


def has_work(connection: Connection, settings: Settings) -> bool:
    return credits.next_due(connection, time.time()) is not None


def run(database: Database, settings: Settings) -> None:
    while sona_credit.grant_next(database, settings):
        pass
