"""Sessions, and what every task stores of one."""

import sqlalchemy as sa

from categorylab.store.tables.base import metadata, part_of, required

sessions = sa.Table(
    "sessions",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    part_of("study_id", "studies"),
    required("kind", sa.Text),
    required("participant", sa.Integer),
    required("token", sa.Text, unique=True),
    required("nonce", sa.Text, unique=True),
    required("cell", sa.Text),
    required("status", sa.Text),
    sa.Column("simulated_model", sa.Text),
    sa.Column("completion_code", sa.Text),
    required("software_version", sa.Text),
    required("texts_version", sa.Text),
    required("started_at", sa.Double),
    required("last_seen_at", sa.Double),
    sa.Column("finished_at", sa.Double),
    # A place in the cell is held until this time, or for good once every trial is stored.
    required("place_until", sa.Double),
    required("task_done", sa.Boolean),
    required("over_quota", sa.Boolean),
    # The step of the plan that awaits a response, and the task's running totals.
    required("step", sa.Integer),
    required("tally", sa.JSON),
    required("trials", sa.Integer),
    # The one page that may respond, and a step that an earlier page may have shown.
    sa.Column("page", sa.Text),
    sa.Column("reshown_step", sa.Integer),
    # Kept so that a repeated request gets the same reply.
    sa.Column("last_step", sa.Integer),
    sa.Column("last_feedback", sa.JSON(none_as_null=True)),
    # Both empty, or "rule" or "hand" with the reason. An excluded session holds no place.
    sa.Column("excluded_by", sa.Text),
    sa.Column("exclusion_reason", sa.Text),
    sa.UniqueConstraint("study_id", "kind", "participant"),
)

# Apart from `sessions`, whose row is rewritten on every trial.
plans = sa.Table(
    "plans",
    metadata,
    part_of("session_id", "sessions", primary_key=True),
    required("plan", sa.JSON),
)

# The latest unfinished response. It counts only while the session is at its step.
drafts = sa.Table(
    "drafts",
    metadata,
    part_of("session_id", "sessions", primary_key=True),
    required("step", sa.Integer),
    required("revision", sa.Integer),
    required("content", sa.JSON),
)

interruptions = sa.Table(
    "interruptions",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    part_of("session_id", "sessions", index=True),
    required("step", sa.Integer),
    required("trials", sa.Integer),
    required("last_seen_at", sa.Double),
    required("resumed_at", sa.Double),
)

answers = sa.Table(
    "answers",
    metadata,
    part_of("session_id", "sessions", primary_key=True),
    sa.Column("step", sa.Integer, primary_key=True),
    sa.Column("question", sa.Text, primary_key=True),
    required("section", sa.Text),
    required("attempt", sa.Integer),
    required("answer", sa.Text),
    sa.Column("correct", sa.Boolean),
)
