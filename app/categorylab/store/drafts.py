"""Unfinished responses, kept so that any browser can take them up. A session has at most one."""

import sqlalchemy as sa

from categorylab.store.database import Connection
from categorylab.store.tables.sessions import drafts
from categorylab.validation import Json


def find(connection: Connection, session_id: int, step: int) -> Json | None:
    row = connection.execute(
        sa.select(drafts.c.revision, drafts.c.content).where(
            drafts.c.session_id == session_id, drafts.c.step == step
        )
    ).first()
    return row._asdict() if row else None


def put(connection: Connection, session_id: int, step: int, revision: int, content: Json) -> None:
    """A request that was overtaken by a later one changes nothing."""
    own = drafts.c.session_id == session_id
    stored = connection.execute(sa.select(drafts.c.step, drafts.c.revision).where(own)).first()
    values = {"step": step, "revision": revision, "content": content}
    if stored is None:
        connection.execute(drafts.insert(), {"session_id": session_id, **values})
    elif tuple(stored) < (step, revision):
        connection.execute(drafts.update().where(own), values)
