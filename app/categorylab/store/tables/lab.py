"""Researchers, their roles, and what they did."""

import sqlalchemy as sa

from categorylab.store.tables.base import metadata, part_of, required

researchers = sa.Table(
    "researchers",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    required("email", sa.Text, unique=True),
    required("password_hash", sa.Text),
    # What the login cookie holds. Replacing it logs every browser out.
    required("login_key", sa.Text, unique=True),
    required("failed_logins", sa.Integer),
    required("locked_until", sa.Double),
    # An administrator owns every study.
    required("is_admin", sa.Boolean, server_default=sa.false()),
)

members = sa.Table(
    "members",
    metadata,
    part_of("study_id", "studies", primary_key=True),
    part_of("researcher_id", "researchers", primary_key=True),
    required("role", sa.Text),
)

# Never holds a platform id or anything that a participant wrote, since it is never erased.
activity = sa.Table(
    "activity",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("study_id", sa.Integer, sa.ForeignKey("studies.id", ondelete="CASCADE"), index=True),
    required("at", sa.Double),
    required("who", sa.Text),
    required("what", sa.Text),
)
