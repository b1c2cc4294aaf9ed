"""Failures of the database that pass, as opposed to faults of ours."""

DISK_FULL = "The server's disk is full, so nothing can be saved."


class UnavailableError(Exception):
    """The same request can succeed later. The message is fit for anyone to see.

    If a connection broke during a commit, the write may have been stored all the same.
    """

    def __init__(self, message: str, detail: str = "") -> None:
        super().__init__(message)
        # For whoever runs the server: it can name hosts and files.
        self.detail = detail

    def in_full(self) -> str:
        return f"{self} {self.detail}".strip()


class DamagedError(UnavailableError):
    """It will not pass until a backup is restored."""
