"""How a session ends on the platform that it came from."""

from categorylab.store.database import Connection
from categorylab.studies.definition import Definition
from categorylab.validation import Json


def on_end(connection: Connection, definition: Definition, session: Json) -> None:
    """Once, in the transaction in which `session["status"]` stops being active."""


def view(connection: Connection, definition: Definition, session: Json) -> Json:
    """Added to the last step's view, each time that it is sent."""
    return {}
