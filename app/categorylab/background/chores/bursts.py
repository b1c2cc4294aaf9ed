"""Looks for bursts of sign-ups that go nowhere."""

import time

from categorylab.settings import Settings
from categorylab.store.database import Database
from categorylab.studies import bursts, catalog

EVERY_SECONDS = 10


def run(database: Database, settings: Settings) -> None:
    with database.read() as connection:
        hit = [
            study
            for study in catalog.newest_first(connection)
            if study.status in ("open", "paused")
            and bursts.stalled_in_a_burst(connection, study, time.time())
        ]
    for study in hit:
        with database.write() as connection:
            bursts.take_back(connection, study, time.time())
