"""Flags those who went idle, since no request of theirs marks the end."""

from categorylab.quality.assessment import assess_dropouts
from categorylab.settings import Settings
from categorylab.store.database import Database

EVERY_SECONDS = 60


def run(database: Database, _settings: Settings) -> None:
    assess_dropouts(database)
