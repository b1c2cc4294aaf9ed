"""Takes jobs from the queue, one at a time, and holds a lease on each while it runs."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress

from categorylab.background.jobs import run_job
from categorylab.errors import InputError
from categorylab.store import jobs
from categorylab.store.database import Connection, Database, Row
from categorylab.store.failures import DISK_FULL, UnavailableError

logger = logging.getLogger("categorylab.runner")


class _LeaseLost(BaseException):
    """The job was deleted or given up on. Not an Exception, so that no job catches it."""


class Lane:
    def __init__(self, database: Database, name: str, *, quick: bool = False) -> None:
        self._database = database
        self._name = name
        self._quick = quick
        self._job: Row | None = None

    def renew(self) -> None:
        """Keep our lease, and fail the jobs of runners that have died."""
        with self._database.write() as connection:
            job = self._job
            if job:
                jobs.hold(connection, job.id)
            jobs.fail_abandoned(connection, self._name, but=job.id if job else None)

    def run_next(self) -> bool:
        """Do one job, if there is one."""
        with self._database.read() as connection:
            if jobs.next_queued(connection, quick=self._quick) is None:
                return False
        try:
            with self._database.write() as connection:
                job = self._job = jobs.next_queued(connection, quick=self._quick)
                if job is None:
                    return False
                jobs.take(connection, job.id, self._name)
            with suppress(_LeaseLost):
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
            with suppress(UnavailableError), self._database.write() as connection:
                if not jobs.hold(connection, job.id, progress=share, message=message):
                    raise _LeaseLost

        try:
            self._database.room.require()
            files = run_job(self._database, job, progress)
            self._database.room.require()
            self._store(lambda connection: jobs.finish(connection, job, files))
            return
        except InputError as error:
            reason = str(error)
        except UnavailableError as error:
            reason = f"{error} Run it again once that is put right."
        except Exception:  # Whatever a job does, the researcher must hear of it.
            progress(1, "Failed")  # If its study was deleted under it, that is no fault to log.
            logger.exception("Job %s failed", job.id)
            reason = "The server's log has the details."
        self._store(lambda connection: jobs.fail(connection, job.id, reason))

    def _store(self, change: Callable[[Connection], None]) -> None:
        """Waits for a database that is restarting, but not for room, which trials need more."""
        while True:
            try:
                with self._database.write() as connection:
                    return change(connection)
            except UnavailableError as error:
                if str(error) == DISK_FULL:
                    raise
            time.sleep(1)
