"""Finishes any erasure that a reader or a crash kept from leaving the database's files."""

from categorylab.ethics import erasure
from categorylab.settings import Settings
from categorylab.store.database import Connection, Database

EVERY_SECONDS = 10


def has_work(connection: Connection, settings: Settings) -> bool:
    return erasure.scrub_is_due(connection)


def run(database: Database, _settings: Settings) -> None:
    erasure.scrub(database)
