"""What a session's page asks for apart from its steps."""

import time

from categorylab.participation import progress
from categorylab.participation.blueprint import blueprint, commit
from categorylab.recruiters import exits
from categorylab.refusals import RefusedError
from categorylab.store.database import Connection
from categorylab.studies import places
from categorylab.validation import Json
from categorylab.web.context import database


@blueprint.get("/p/<token>/exit")
def way_out(token: str) -> Json:
    """For a last page that awaits an outcome, such as course credit."""
    with database().read() as connection:
        session, definition = progress.find(connection, token)
        if session.status == "active":
            raise RefusedError("out_of_order", "The session has not ended.")
        return exits.view(connection, definition, session._asdict())


@blueprint.post("/p/<token>/present")
def present(token: str) -> Json:
    """Tells someone who is reading from a sign-up that goes nowhere."""

    def note(connection: Connection) -> Json:
        session, definition = progress.find(connection, token)
        return {"again": places.keep(connection, session, definition.assignment, time.time())}

    return commit(note)
