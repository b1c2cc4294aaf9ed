"""Records what a participant has earned."""

from categorylab.store.database import Connection
from categorylab.studies.definition import Definition
from categorylab.validation import Json


def on_end(connection: Connection, definition: Definition, session: Json) -> None:
    """Once, in the transaction in which `session["status"]` stops being active."""
