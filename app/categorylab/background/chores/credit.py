"""Grants the course credit that finishers are owed."""

from categorylab.recruiters import sona_credit
from categorylab.settings import Settings
from categorylab.store.database import Database

# A participant is waiting on the last page.
EVERY_SECONDS = 3


def run(database: Database, settings: Settings) -> None:
    while sona_credit.grant_next(database, settings):
        pass
