"""Lets requests that wait together share one transaction, and so one wait for the disk."""

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from categorylab.store.database import Connection, Database
from categorylab.validation import Json

Work = Callable[[Connection], Json]
_LONGEST_COURTESY_SECONDS = 0.1


@dataclass(eq=False)
class _Request:
    work: Work
    taken: bool = False
    # Set only once its transaction is on disk.
    result: Json | None = None


class GroupCommit:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: deque[_Request] = deque()
        self._turn = threading.Condition()
        self._busy = False
        self._not_writing = threading.Event()
        self._not_writing.set()

    def give_way(self) -> None:
        """Wait for a group that is being written.

        Its thread lets go of the GIL at every call into the database. Any other work in this
        process would run first, while every process waits for the write lock.
        """
        self._not_writing.wait(_LONGEST_COURTESY_SECONDS)

    def write(self, work: Work) -> Json:
        """Like `work` inside `Database.write`. If its group fails, it is run once more, alone."""
        request = _Request(work)
        with self._turn:
            self._waiting.append(request)
            self._turn.wait_for(lambda: request.taken or not self._busy)
            leads = not request.taken
            self._busy |= leads
        if leads:
            self._lead(request)
        if request.result is not None:
            return request.result
        # One of the group failed. Run alone, each meets only its own error.
        with self._database.write() as connection:
            return work(connection)

    def _lead(self, own: _Request) -> None:
        group: list[_Request] = []
        try:
            with self._database.write() as connection:
                # Taken now, to include whoever came while another process was writing.
                self._not_writing.clear()
                group = self._take_waiting()
                results = [request.work(connection) for request in group]
                self._not_writing.set()  # Others can use the wait for the disk.
            for request, result in zip(group, results, strict=True):
                request.result = result
        except Exception:
            # With nobody else's work in the transaction, the error is this request's own.
            if all(request is own for request in group):
                raise
        finally:
            self._not_writing.set()
            with self._turn:
                for request in group or self._take_waiting():
                    request.taken = True
                self._busy = False
                self._turn.notify_all()

    def _take_waiting(self) -> list[_Request]:
        return [self._waiting.popleft() for _ in range(len(self._waiting))]
