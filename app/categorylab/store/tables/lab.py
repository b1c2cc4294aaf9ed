"""Researchers, their roles, and what they did."""

import sqlalchemy as sa

from categorylab.store.tables.base import metadata, part_of, required

researchers = sa.Table(
    "researchers",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    required("email", sa.Text, unique=True),
    required("password_hash", sa.Text),
    # Part of every login cookie. Replacing it logs every browser out.
    required("login_key", sa.Text, unique=True),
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

invitations = sa.Table(
    "invitations",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    required("token_hash", sa.Text, unique=True),
    required("email", sa.Text),
    # A role in the study. Without a study: "member", "administrator" or "new password".
    required("grants", sa.Text),
    sa.Column("study_id", sa.Integer, sa.ForeignKey("studies.id", ondelete="CASCADE")),
    # Empty when a command made it.
    sa.Column("inviter_id", sa.Integer, sa.ForeignKey("researchers.id", ondelete="CASCADE")),
    required("expires_at", sa.Double),
)

# Logouts are stored instead of logins, so that a researcher can get in when the disk is full.
ended_logins = sa.Table(
    "ended_logins",
    metadata,
    sa.Column("nonce", sa.Text, primary_key=True),
    required("expires_at", sa.Double),
)

login_tries = sa.Table(
    "login_tries",
    metadata,
    sa.Column("counter", sa.Text, primary_key=True),
    required("forgiven_at", sa.Double),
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
