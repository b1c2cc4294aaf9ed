"""What is owed and what was paid. Amounts are minor units. No row depends on a session's."""

import sqlalchemy as sa

from categorylab.store.tables.base import metadata, part_of, required

PROLIFIC = "prolific"
# Each of these is paid by Prolific, or will be unless somebody acts.
SUBMITTED = ("AWAITING REVIEW", "APPROVED", "PARTIALLY APPROVED")
GONE = ("RETURNED", "TIMED-OUT")

# One for each live session that has done the task or ended. It outlives erasure, and holds no id.
dues = sa.Table(
    "dues",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    part_of("study_id", "studies"),
    required("participant", sa.Integer),
    # Both empty for someone who came by a plain link.
    sa.Column("platform", sa.Text),
    sa.Column("person_hash", sa.Text),
    # Whether they did the whole task.
    required("completed", sa.Boolean),
    required("currency", sa.Text),
    required("reward", sa.Integer),
    required("bonus", sa.Integer),
    required("recorded_at", sa.Double),
    sa.UniqueConstraint("study_id", "participant"),
    sa.Index(None, "study_id", "person_hash"),
)

# One attempt to pay some people, written before any money can move.
payment_batches = sa.Table(
    "payment_batches",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    part_of("study_id", "studies", index=True),
    # Of the confirmation, which therefore works once.
    required("nonce", sa.Text, unique=True),
    # A key of `payments.batches.METHODS`.
    required("method", sa.Text),
    required("who", sa.Text),
    required("at", sa.Double),
    required("people", sa.Integer),
    required("amount", sa.Integer),
    # Until then the money may be on its way, so nobody can declare it unpaid.
    required("settles_at", sa.Double),
    # Of a list to paste: the participants who were not in it, since their ids had been erased.
    required("unnamed", sa.JSON),
)

# The key is what makes paying twice impossible: a part of a due is in at most one batch.
payouts = sa.Table(
    "payouts",
    metadata,
    part_of("due_id", "dues", primary_key=True),
    # "reward" or "bonus".
    sa.Column("part", sa.Text, primary_key=True),
    part_of("batch_id", "payment_batches"),
    required("amount", sa.Integer),
    # "unknown", "sent", "listed" or "paid". One that turns out not to have been paid is deleted.
    required("state", sa.Text, index=True),
    sa.Index(None, "batch_id", "state", "amount"),
    sqlite_with_rowid=False,
)

# Where a study stands with Prolific, and with the last restore.
pay_states = sa.Table(
    "pay_states",
    metadata,
    part_of("study_id", "studies", primary_key=True),
    sa.Column("prolific_id", sa.Text, unique=True),
    # Set while it is not known whether a request for a draft made one.
    sa.Column("drafting_at", sa.Double),
    # The study as Prolific last described it.
    sa.Column("described", sa.JSON(none_as_null=True)),
    # When the submissions were as `submissions` has them.
    sa.Column("listed_at", sa.Double),
    sa.Column("next_sync_at", sa.Double),
    sa.Column("sync_error", sa.Text),
    # The installation's `restored_at` when the study was last reconciled.
    sa.Column("reconciled_restore", sa.Text),
)

# What Prolific last said of each person.
submissions = sa.Table(
    "submissions",
    metadata,
    part_of("study_id", "studies", primary_key=True),
    sa.Column("person_hash", sa.Text, primary_key=True),
    required("status", sa.Text),
    # The ending whose code they gave, "other" or "none". Never what they typed.
    required("code", sa.Text),
    # Only for someone who submitted without ever having a session. Erasure clears it.
    sa.Column("person", sa.Text),
    # The bonuses last read back, and how much of that a researcher said was for something else.
    required("bonuses", sa.Integer, default=0),
    required("other_bonuses", sa.Integer, default=0),
    # Whether they did the whole task here. `store.standings` keeps it.
    required("finished", sa.Boolean, default=False),
    sa.Index(None, "study_id", "finished", "status"),
    sqlite_with_rowid=False,
)

_IN_QUEUES = ("in_approve", "in_bonus", "in_direct")
# For each finisher, worked out from the tables above: see `store.standings`.
standings = sa.Table(
    "standings",
    metadata,
    part_of("due_id", "dues", primary_key=True),
    *(required(name, sa.Integer) for name in ("study_id", "participant", "reward", "bonus")),
    *(required(name, sa.Text) for name in ("reward_state", "bonus_state")),
    *(required(name, sa.Integer) for name in _IN_QUEUES),
    sa.Column("disagreement", sa.Text),
    sa.Index("ix_standings_totals", "study_id", "reward_state", "bonus_state", "reward", "bonus"),
    *(sa.Index(f"ix_standings_{name}", "study_id", name, "participant") for name in _IN_QUEUES),
    sa.Index(None, "study_id", "disagreement"),
)
