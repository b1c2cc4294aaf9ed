"""Looks on Prolific for recent payments, which it makes some minutes after it is asked."""

import time
from contextlib import suppress

from categorylab.payments import syncing
from categorylab.payments.read_back import check_pending
from categorylab.recruiters.prolific_http import ProlificError
from categorylab.settings import Settings
from categorylab.store import payouts
from categorylab.store.database import Database

EVERY_SECONDS = 60
_RECENT_SECONDS = 3600


def run(database: Database, settings: Settings) -> None:
    since = time.time() - _RECENT_SECONDS
    with database.read() as connection:
        waiting = {each.study_id for each in payouts.pending_people(connection, since)}
    for link in syncing.links_of(database, settings, waiting):
        with suppress(ProlificError):  # They stay unknown.
            check_pending(link, since)
