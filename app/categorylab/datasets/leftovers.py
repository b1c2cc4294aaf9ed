"""Removes what an import that failed, or was killed, has left in the database."""

import time

from categorylab.store import imports, uploads
from categorylab.store.database import Database

# An import that is alive writes many times a second.
ABANDONED_AFTER_SECONDS = 300


def discard(database: Database, name: str) -> None:
    """A little at a time. It does nothing to a study whose import has been completed."""
    more = True
    while more:
        with database.write() as connection:
            more = imports.delete_some(connection, name)


def discard_upload(database: Database, key: str) -> None:
    more = True
    while more:
        with database.write() as connection:
            more = uploads.delete_part(connection, key)


def remove(database: Database) -> None:
    before = time.time() - ABANDONED_AFTER_SECONDS
    with database.write() as connection:
        hidden = imports.give_up_on(connection, before)
        keys = uploads.abandoned(connection, before)
        uploads.forget_old_jobs(connection)
    for name in hidden:
        discard(database, name)
    for key in keys:
        discard_upload(database, key)
