"""How studies recruit, and where participants came from."""

import sqlalchemy as sa

from categorylab.store.tables.base import metadata, part_of, required

# Apart from behaviour. Any other table holds a platform's id only to pay or credit its owner.
identities = sa.Table(
    "identities",
    metadata,
    part_of("session_id", "sessions", primary_key=True),
    required("platform", sa.Text),
    # Keyed, and the same in every study. It stays when the other columns are erased.
    required("person_hash", sa.Text, index=True),
    sa.Column("person", sa.Text),
    # The platform's id for this visit: Prolific's submission, MTurk's assignment.
    sa.Column("visit", sa.Text),
    sa.Column("details", sa.JSON(none_as_null=True)),
    required("resumed_by_guessable_id", sa.Boolean, server_default=sa.false()),
)

# Every change is a new row, and a study's latest row is in force.
recruitment_settings = sa.Table(
    "recruitment_settings",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    part_of("study_id", "studies", index=True),
    required("platform", sa.Text),
    required("settings", sa.JSON),
    required("earlier_studies", sa.JSON),
    required("at", sa.Double),
    required("who", sa.Text),
)

# Single-use links. One is used once an identity or an erasure has its hash.
tickets = sa.Table(
    "tickets",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    part_of("study_id", "studies", index=True),
    # Erased with its holder's other ids.
    sa.Column("code", sa.Text),
    required("person_hash", sa.Text, unique=True),
)

# Course credit that a finisher is owed. Like a payment record, it outlives their session.
credits = sa.Table(
    "credits",
    metadata,
    part_of("study_id", "studies", primary_key=True),
    sa.Column("participant", sa.Integer, primary_key=True, autoincrement=False),
    # SONA's survey code, only until the credit is granted.
    sa.Column("person", sa.Text),
    # "waiting", "granted" or "failed".
    required("status", sa.Text, index=True),
    required("attempts", sa.Integer),
    required("next_try_at", sa.Double),
    sa.Column("problem", sa.Text),
)

# Counts of what went wrong at a study's door. A few rows a study, however often it happens.
arrival_alerts = sa.Table(
    "arrival_alerts",
    metadata,
    part_of("study_id", "studies", primary_key=True),
    sa.Column("name", sa.Text, primary_key=True),
    required("times", sa.Integer),
    required("last_at", sa.Double),
)
