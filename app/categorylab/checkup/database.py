"""Checks of the database, and of what it says about the server."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from categorylab.checkup.finding import Finding
from categorylab.errors import InputError
from categorylab.settings import Settings
from categorylab.store import inspection, installation, researchers, sqlite
from categorylab.store.database import Connection, Database
from categorylab.store.tables import REVISION
from categorylab.studies import catalog
from categorylab.studies.places import HEARTBEAT_SECONDS


@contextmanager
def reading(settings: Settings) -> Iterator[Connection]:
    """Only once `state` has found it current: opening an older database would upgrade it."""
    if settings.database_url is None:
        with inspection.reading(sqlite.file_in(settings.home)) as connection:
            yield connection
    else:
        with Database(settings) as database, database.read() as connection:
            yield connection


def state(settings: Settings) -> Finding:
    try:
        place, revision, damage = inspection.of_installation(settings)
    except InputError as error:
        cause = " ".join(str(error).split())
        return _fault(f"{cause} Check that PostgreSQL runs, and CATEGORYLAB_DATABASE_URL.")
    if damage:
        return _fault(
            f"{place} cannot be read whole: {'; '.join(damage)}. "
            "Unless only its permissions are wrong, stop the server and use `categorylab restore`."
        )
    if not revision:
        return _fault(f"There is none at {place}. Use the server's settings, or start it once.")
    if revision > REVISION:
        return _fault(f"{place} was written by a newer categorylab. Upgrade categorylab.")
    if revision < REVISION:
        return _fault(f"{place} is from an older release. Restart the server, which upgrades it.")
    checked = "reachable" if settings.database_url else "whole"
    return Finding("ok", "Database", f"{place} is {checked} and up to date.")


def _fault(text: str) -> Finding:
    return Finding("fault", "Database", text)


def runner(connection: Connection) -> Finding:
    if time.time() - installation.last_heartbeat(connection) > 6 * HEARTBEAT_SECONDS:
        text = "Silent for over a minute. Start the server, or see its log for the cause."
        return Finding("fault", "Runner", text)
    return Finding("ok", "Runner", "Background work is being done.")


def administrator(connection: Connection) -> Finding:
    if emails := [each.email for each in researchers.by_email(connection) if each.is_admin]:
        return Finding("ok", "Account", f"Administered by {', '.join(emails)}.")
    text = "There is no administrator. Run: categorylab account invite EMAIL --admin"
    return Finding("fault", "Account", text)


def unreadable_studies(connection: Connection) -> Iterator[Finding]:
    for study in catalog.unreadable(connection):
        yield Finding("fault", "Study", f"'{study.name}' cannot be read. {study.reason}")
