"""Room on the disk. Some is held back, so that researchers can still log in when it runs out.

The state is kept in files, which every process sees and which need no write to the database.
"""

import os
import shutil
import time
from contextlib import suppress
from pathlib import Path

from categorylab.store.failures import DISK_FULL, UnavailableError

# Twice the size at which SQLite starts its log again.
RESERVE_BYTES = 8_000_000
# Below this, the dashboard warns, and no backup is made on schedule.
LOW_BYTES = 500_000_000
# A quota, or a disk on another machine, can be full although ours shows room, so we just try
# again. Participants try first: while they keep failing, background work does not get to.
_PARTICIPANTS_WAIT_SECONDS = 2
_OTHERS_WAIT_SECONDS = 10


class Room:
    def __init__(self, home: Path) -> None:
        self._home = home
        self._reserve = home / "reserved-space"
        self._marker = home / "disk-is-full"

    def free_bytes(self) -> int:
        return shutil.disk_usage(self._home).free

    def is_full(self) -> bool:
        return self._marker.exists()

    def ran_out(self) -> None:
        """Give up the reserve. Whoever calls `require` now waits, and so leaves it to the rest."""
        with suppress(OSError):
            self._reserve.replace(self._marker)  # A full disk may have no room for a new file.
        with suppress(OSError):
            self._marker.write_bytes(b"")

    def require(self, *, for_participant: bool = False) -> None:
        """Raises unless there is room. For participants and background work, which can wait."""
        pause = _PARTICIPANTS_WAIT_SECONDS if for_participant else _OTHERS_WAIT_SECONDS
        try:
            if self.is_full():
                waited = abs(time.time() - self._marker.stat().st_mtime)
                if waited < pause or self.free_bytes() < 2 * RESERVE_BYTES:
                    raise UnavailableError(DISK_FULL)
                self._marker.unlink()
        except FileNotFoundError:  # Another process saw the room first.
            pass

    def keep_reserve(self) -> None:
        self.require()
        try:
            with self._reserve.open("ab") as reserve:
                # Random, because some file systems store zeros in no space at all.
                reserve.write(os.urandom(max(0, RESERVE_BYTES - reserve.tell())))
        except OSError as error:
            self.ran_out()
            raise UnavailableError(DISK_FULL, str(error)) from None
