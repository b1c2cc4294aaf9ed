"""Looks for bursts of sign-ups that go nowhere."""

import time

from categorylab.settings import Settings
from categorylab.store.database import Connection, Database
from categorylab.studies import bursts, catalog

EVERY_SECONDS = 10


def _hit(connection: Connection) -> list[catalog.Study]:
    return [
        study
        for study in catalog.newest_first(connection)
        if study.status in ("open", "paused")
        and bursts.stalled_in_a_burst(connection, study, time.time())
    ]


def has_work(connection: Connection, settings: Settings) -> bool:
    return bool(_hit(connection))


def run(database: Database, settings: Settings) -> None:
    with database.read() as connection:
        hit = _hit(connection)
    for study in hit:
        with database.write() as connection:
            bursts.take_back(connection, study, time.time())
