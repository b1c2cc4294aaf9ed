"""The indexes by which the dashboard counts sessions and searches for them."""

import sqlalchemy as sa

from categorylab.store.tables.recruitment import identities
from categorylab.store.tables.sessions import sessions

# A trial sets none of these columns, so it never has to rewrite the index.
sa.Index(
    "ix_sessions_counting",
    *sessions.c["study_id", "status", "kind", "cell", "excluded_by"],
)
sa.Index(None, identities.c.person)
sa.Index(None, identities.c.visit)
