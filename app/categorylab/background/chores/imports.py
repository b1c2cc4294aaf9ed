"""Clears up after imports that were killed."""

from categorylab.datasets import leftovers
from categorylab.settings import Settings
from categorylab.store.database import Database

EVERY_SECONDS = 120


def run(database: Database, settings: Settings) -> None:
    leftovers.remove(database)
