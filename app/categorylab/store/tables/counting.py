"""The index from which sessions are counted."""

import sqlalchemy as sa

from categorylab.store.tables.sessions import sessions

# A trial sets none of these columns, so it never has to rewrite the index.
sa.Index(
    "ix_sessions_counting",
    *sessions.c["study_id", "status", "kind", "cell", "excluded_by"],
)
