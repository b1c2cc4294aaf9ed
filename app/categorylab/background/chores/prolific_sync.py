"""Keeps up with Prolific, so that a return or a time-out frees its place."""

import time
from contextlib import suppress

from categorylab.payments import syncing
from categorylab.recruiters.prolific_http import ProlificError
from categorylab.settings import Settings
from categorylab.store import pay_states
from categorylab.store.database import Connection, Database

EVERY_SECONDS = 2


def has_work(connection: Connection, settings: Settings) -> bool:
    return bool(settings.prolific_token and pay_states.to_sync(connection, time.time()))


def run(database: Database, settings: Settings) -> None:
    with database.read() as connection:
        due = pay_states.to_sync(connection, time.time())
    for link in syncing.links_of(database, settings, due):
        with suppress(ProlificError):  # The dashboard shows it.
            syncing.sync(link)
