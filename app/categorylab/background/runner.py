"""The process that does background jobs, one at a time and at low priority."""

import logging
import os
import signal
import sys
import threading
import time

from sqlalchemy.exc import OperationalError

from categorylab.background import chores
from categorylab.background.jobs import run_job
from categorylab.errors import InputError
from categorylab.settings import load_settings
from categorylab.store import jobs
from categorylab.store.database import Database, Row
from categorylab.studies import places

_POLL_SECONDS = 0.2
logger = logging.getLogger("categorylab.runner")


class Runner:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._job: Row | None = None

    def heartbeat(self) -> None:
        with self._database.write() as connection:
            places.heartbeat(connection, time.time())
            if job := self._job:
                jobs.hold(connection, job.id)
            jobs.fail_abandoned(connection)

    def run_next(self) -> bool:
        """Do one job, if there is one."""
        with self._database.read() as connection:
            if jobs.next_queued(connection) is None:
                return False
        with self._database.write() as connection:
            job = jobs.next_queued(connection)
            if job is None:
                return False
            jobs.hold(connection, job.id, message="Starting")
        self._job = job
        try:
            self._run(job)
        finally:
            self._job = None
        return True

    def _run(self, job: Row) -> None:
        shown = (0.0, "")

        def progress(share: float, message: str) -> None:
            nonlocal shown
            # Each report is a write, for which participants' trials would queue.
            if share < shown[0] + 0.02 and message == shown[1]:
                return
            shown = (share, message)
            with self._database.write() as connection:
                jobs.hold(connection, job.id, progress=share, message=message)

        try:
            files = run_job(self._database, job, progress)
        except InputError as error:
            self._fail(job, str(error))
        except Exception:  # Whatever a job does, the researcher must hear of it.
            logger.exception("Job %s failed", job.id)
            self._fail(job, "The server's log has the details.")
        else:
            with self._database.write() as connection:
                jobs.finish(connection, job, files)

    def _fail(self, job: Row, message: str) -> None:
        with self._database.write() as connection:
            jobs.fail(connection, job.id, message)


def _keep_beating(runner: Runner) -> None:
    while True:
        try:
            runner.heartbeat()
        except OperationalError:
            logger.exception("Could not write to the database")
        time.sleep(places.HEARTBEAT_SECONDS)


def _exit_with_the_server() -> None:
    # The server holds our input open and never writes to it. A heartbeat that outlived a killed
    # server would count the outage against participants.
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


def main() -> None:
    threading.Thread(target=_exit_with_the_server, daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then stops us.
    if sys.platform != "win32":
        os.nice(10)
    settings = load_settings()
    database = Database(settings)
    runner = Runner(database)
    chores.start(database, settings)
    threading.Thread(target=_keep_beating, args=(runner,), daemon=True).start()
    while True:
        if not runner.run_next():
            time.sleep(_POLL_SECONDS)


if __name__ == "__main__":
    main()
