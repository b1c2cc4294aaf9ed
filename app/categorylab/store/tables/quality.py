"""How sessions went: what browsers noticed, and the flags drawn from that and from responses."""

import sqlalchemy as sa

from categorylab.store.tables.base import metadata, part_of, required

# Only for steps on which the browser had something to say. `payloads.Signals` has the meanings.
signals = sa.Table(
    "signals",
    metadata,
    part_of("session_id", "sessions", primary_key=True),
    sa.Column("step", sa.Integer, primary_key=True),
    required("away", sa.Integer),
    required("away_ms", sa.Double),
    required("late_ms", sa.Double),
    required("untrusted", sa.Integer),
    required("webdriver", sa.Boolean),
)

flags = sa.Table(
    "flags",
    metadata,
    part_of("session_id", "sessions", primary_key=True),
    sa.Column("name", sa.Text, primary_key=True),
    required("evidence", sa.Text),
)

# The number of trials that a session had when its flags were last worked out.
assessments = sa.Table(
    "assessments",
    metadata,
    part_of("session_id", "sessions", primary_key=True),
    required("trials", sa.Integer),
)

browser_errors = sa.Table(
    "browser_errors",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    part_of("session_id", "sessions", index=True),
    required("step", sa.Integer),
    required("at", sa.Double),
    required("message", sa.Text),
    required("source", sa.Text),
    required("browser", sa.Text),
)
