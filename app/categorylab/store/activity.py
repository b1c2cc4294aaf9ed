"""The log of who changed, exported or erased what."""

import time

from categorylab.store.database import Connection
from categorylab.store.tables.lab import activity

COMMAND_LINE = "command line"


def record(connection: Connection, who: str, study_id: int | None, what: str) -> None:
    """`what` names a participant by number only."""
    connection.execute(
        activity.insert().values(study_id=study_id, at=time.time(), who=who, what=what)
    )
