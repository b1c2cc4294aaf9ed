"""What differs between the two databases."""

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from pydantic_core import from_json, to_json

from categorylab.store.failures import UnavailableError

ENGINE_OPTIONS: dict[str, Any] = {
    # Every trial reads its session's plan, and this parser is the faster by far.
    "json_deserializer": from_json,
    "json_serializer": lambda value: to_json(value).decode(),
    "hide_parameters": True,  # Errors are logged, and parameters include tokens.
}


class Backend(ABC):
    engine: sa.Engine
    location: Path | str
    begin_read: str
    begin_write: str

    @abstractmethod
    def turn(self) -> AbstractContextManager[None]:
        """Held around every use of the process's one writing connection."""

    @abstractmethod
    def commit(self, writer: sa.Connection) -> None: ...

    @abstractmethod
    def unavailable(self, error: sa.exc.DBAPIError) -> UnavailableError | None:
        """What to tell people, if the error is of a kind that passes."""

    @abstractmethod
    def migrate(self) -> None:
        """Bring the schema up to date, however many processes try at once."""

    @abstractmethod
    def scrub(self) -> bool: ...

    @abstractmethod
    def size(self) -> int: ...

    @abstractmethod
    def copy_to(self, empty_file: Path) -> None:
        """Fill the file with a snapshot, as a SQLite database. This holds up no writer."""

    def close(self) -> None:
        self.engine.dispose()
