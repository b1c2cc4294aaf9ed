"""What came from a file."""

import sqlalchemy as sa

from categorylab.store.tables.base import metadata, part_of, required

# One for each session that was imported, whatever its kind.
imported_sessions = sa.Table(
    "imported_sessions",
    metadata,
    part_of("session_id", "sessions", primary_key=True),
    # The file's own id, where that is not the participant's number. It may be a platform's.
    sa.Column("label", sa.Text),
    # What the file said of them, by column of participants.csv. `sessions` cannot say "unknown".
    required("facts", sa.JSON),
)

# An uploaded file on its way to the runner, which may be on another machine.
upload_parts = sa.Table(
    "upload_parts",
    metadata,
    sa.Column("upload", sa.Text, primary_key=True),
    sa.Column("part", sa.Integer, primary_key=True),
    required("created_at", sa.Double),
    required("content", sa.LargeBinary),
)
