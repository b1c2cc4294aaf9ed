"""One table for the trials of every choice task."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "choice_trials",
        sa.Column("session_id", sa.Integer(), nullable=False),
        sa.Column("step", sa.Integer(), nullable=False),
        sa.Column("received_at", sa.Double(), nullable=True),
        sa.Column("block", sa.Integer(), nullable=False),
        sa.Column("trial", sa.Integer(), nullable=False),
        sa.Column("stimulus", sa.JSON(), nullable=False),
        sa.Column("label", sa.Integer(), nullable=False),
        sa.Column("response", sa.Integer(), nullable=False),
        sa.Column("correct", sa.Boolean(), nullable=False),
        sa.Column("feedback", sa.Boolean(), nullable=False),
        sa.Column("rt_ms", sa.Double(), nullable=True),
        sa.Column("input", sa.Text(), nullable=True),
        sa.Column("reshown", sa.Boolean(), nullable=True),
        sa.Column("stimulus_px", sa.Integer(), nullable=True),
        sa.Column("blank_intended_ms", sa.Integer(), nullable=True),
        sa.Column("blank_ms", sa.Double(), nullable=True),
        sa.Column("stimulus_ms", sa.Double(), nullable=True),
        sa.Column("feedback_delay_ms", sa.Double(), nullable=True),
        sa.Column("feedback_intended_ms", sa.Integer(), nullable=True),
        sa.Column("feedback_ms", sa.Double(), nullable=True),
        sa.Column("feedback_replayed", sa.Boolean(), nullable=True),
        sa.ForeignKeyConstraint(
            ["session_id"],
            ["sessions.id"],
            name=op.f("fk_choice_trials_session_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("session_id", "step", name=op.f("pk_choice_trials")),
        sqlite_with_rowid=False,
    )
