"""The runner does background jobs, one at a time and at low priority.

It starts a second one for the few types of job that someone is sitting and waiting for.
"""

import logging
import os
import secrets
import socket
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path

from categorylab.background import chores
from categorylab.background.lane import Lane
from categorylab.background.supervisor import Supervisor
from categorylab.priority import step_back
from categorylab.settings import load_settings
from categorylab.store import jobs
from categorylab.store.database import Database
from categorylab.store.failures import UnavailableError
from categorylab.studies import places

if sys.platform != "win32":
    import fcntl

_POLL_SECONDS = 0.2
logger = logging.getLogger("categorylab.runner")


def _repeat(action: Callable[[], object], seconds: float, *, tell: bool = False) -> None:
    """For ever, with a pause after each time that it does not return true."""
    while True:
        try:
            if action():
                continue
        except UnavailableError as error:
            if tell:
                logger.warning("%s", error.in_full())
        time.sleep(seconds)


def _in_a_thread(action: Callable[[], object], seconds: float, *, tell: bool = False) -> None:
    threading.Thread(target=lambda: _repeat(action, seconds, tell=tell), daemon=True).start()


def _beat(database: Database) -> None:
    # Participants wait while the disk is full, so that counts as an outage too.
    database.room.keep_reserve()
    with database.write() as connection:
        places.heartbeat(connection, time.time())


def _start_when_needed(quick_runner: Supervisor, database: Database) -> None:
    with database.read() as connection:
        if jobs.awaited_in_quick_lane(connection):
            quick_runner.keep_alive()


def _claim_name(lock: Path) -> str:
    """One that no living runner has: if possible our predecessor's, whose jobs died with it."""
    fresh = secrets.token_hex(8)
    if sys.platform == "win32":
        return fresh
    try:
        file = os.open(lock, os.O_RDWR | os.O_CREAT, 0o600)  # Held until this process ends.
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        if not lock.stat().st_size:
            os.write(file, fresh.encode())
    except OSError:  # Another server uses this folder too, or the disk is full.
        return fresh
    return f"{socket.gethostname()} {lock.read_text()}"


def _exit_with_the_server() -> None:
    # The server holds our input open and never writes to it. A heartbeat that outlived a killed
    # server would count the outage against participants.
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


def main(quick: bool) -> None:
    threading.Thread(target=_exit_with_the_server, daemon=True).start()
    settings = load_settings()
    database = Database(settings, wait=True)
    name = _claim_name(settings.home / ("quick-runner.lock" if quick else "runner.lock"))
    lane = Lane(database, name, quick=quick)
    _in_a_thread(lane.renew, jobs.LEASE_SECONDS / 4)
    if not quick:
        chores.start(database, settings)
        _in_a_thread(lambda: _beat(database), places.HEARTBEAT_SECONDS, tell=True)
        quick_runner = Supervisor("quick")
        _in_a_thread(lambda: _start_when_needed(quick_runner, database), 2 * _POLL_SECONDS)
    # Only now: a chore must not hold the write lock while it waits for a core.
    step_back()
    _repeat(lane.run_next, _POLL_SECONDS)
