"""What remains of a participant who was erased."""

import sqlalchemy as sa

from categorylab.store.tables.base import metadata, part_of, required

# The session's own row is deleted, and with it every row that refers to it.
erasures = sa.Table(
    "erasures",
    metadata,
    # A hash of the session's nonce, by which it is found again in a backup.
    sa.Column("session_hash", sa.Text, primary_key=True),
    # A hash of its token, so that its link can still say that the responses are deleted.
    required("link_hash", sa.Text, index=True),
    part_of("study_id", "studies"),
    required("kind", sa.Text),
    # So that the number is never given to anyone else.
    required("participant", sa.Integer),
    sa.Column("person_hash", sa.Text, index=True),
    # "participant" or "researcher".
    required("asked_by", sa.Text),
    sa.Index(None, "study_id", "kind", "participant"),
)

# How many each cell has lost, so that attrition can be reported. It does not say who they were.
erased_counts = sa.Table(
    "erased_counts",
    metadata,
    part_of("study_id", "studies", primary_key=True),
    sa.Column("kind", sa.Text, primary_key=True),
    sa.Column("cell", sa.Text, primary_key=True),
    required("withdrew", sa.Integer),
    # By a researcher.
    required("erased", sa.Integer),
)

# Sessions that remain, but whose platform ids were erased.
id_erasures = sa.Table(
    "id_erasures",
    metadata,
    sa.Column("session_hash", sa.Text, primary_key=True),
    part_of("study_id", "studies", index=True),
)
