"""Labs, quality, erasure, recruitment and pay."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "ended_logins",
        sa.Column("nonce", sa.Text(), nullable=False),
        sa.Column("expires_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("nonce", name=op.f("pk_ended_logins")),
    )
    op.create_table(
        "login_tries",
        sa.Column("counter", sa.Text(), nullable=False),
        sa.Column("forgiven_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("counter", name=op.f("pk_login_tries")),
    )
    op.create_table(
        "upload_parts",
        sa.Column("upload", sa.Text(), nullable=False),
        sa.Column("part", sa.Integer(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("content", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("upload", "part", name=op.f("pk_upload_parts")),
    )
    op.create_table(
        "activity",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("study_id", sa.Integer(), nullable=True),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("who", sa.Text(), nullable=False),
        sa.Column("what", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["study_id"], ["studies.id"], name=op.f("fk_activity_study_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_activity")),
    )
    with op.batch_alter_table("activity", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_activity_study_id"), ["study_id"], unique=False)

    op.create_table(
        "arrival_alerts",
        sa.Column("study_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("times", sa.Integer(), nullable=False),
        sa.Column("last_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(
            ["study_id"],
            ["studies.id"],
            name=op.f("fk_arrival_alerts_study_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("study_id", "name", name=op.f("pk_arrival_alerts")),
    )
    op.create_table(
        "credits",
        sa.Column("study_id", sa.Integer(), nullable=False),
        sa.Column("participant", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("person", sa.Text(), nullable=True),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("next_try_at", sa.Double(), nullable=False),
        sa.Column("problem", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["study_id"], ["studies.id"], name=op.f("fk_credits_study_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("study_id", "participant", name=op.f("pk_credits")),
    )
    with op.batch_alter_table("credits", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_credits_status"), ["status"], unique=False)

    op.create_table(
        "dues",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("study_id", sa.Integer(), nullable=False),
        sa.Column("participant", sa.Integer(), nullable=False),
        sa.Column("platform", sa.Text(), nullable=True),
        sa.Column("person_hash", sa.Text(), nullable=True),
        sa.Column("completed", sa.Boolean(), nullable=False),
        sa.Column("currency", sa.Text(), nullable=False),
        sa.Column("reward", sa.Integer(), nullable=False),
        sa.Column("bonus", sa.Integer(), nullable=False),
        sa.Column("recorded_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(
            ["study_id"], ["studies.id"], name=op.f("fk_dues_study_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_dues")),
        sa.UniqueConstraint("study_id", "participant", name=op.f("uq_dues_study_id_participant")),
    )
    with op.batch_alter_table("dues", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_dues_study_id_person_hash"), ["study_id", "person_hash"], unique=False
        )

    op.create_table(
        "erased_counts",
        sa.Column("study_id", sa.Integer(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("cell", sa.Text(), nullable=False),
        sa.Column("withdrew", sa.Integer(), nullable=False),
        sa.Column("erased", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["study_id"], ["studies.id"], name=op.f("fk_erased_counts_study_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("study_id", "kind", "cell", name=op.f("pk_erased_counts")),
    )
    op.create_table(
        "erasures",
        sa.Column("session_hash", sa.Text(), nullable=False),
        sa.Column("link_hash", sa.Text(), nullable=False),
        sa.Column("study_id", sa.Integer(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("participant", sa.Integer(), nullable=False),
        sa.Column("person_hash", sa.Text(), nullable=True),
        sa.Column("asked_by", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["study_id"], ["studies.id"], name=op.f("fk_erasures_study_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("session_hash", name=op.f("pk_erasures")),
    )
    with op.batch_alter_table("erasures", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_erasures_link_hash"), ["link_hash"], unique=False)
        batch_op.create_index(batch_op.f("ix_erasures_person_hash"), ["person_hash"], unique=False)
        batch_op.create_index(
            batch_op.f("ix_erasures_study_id_kind_participant"),
            ["study_id", "kind", "participant"],
            unique=False,
        )

    op.create_table(
        "id_erasures",
        sa.Column("session_hash", sa.Text(), nullable=False),
        sa.Column("study_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["study_id"], ["studies.id"], name=op.f("fk_id_erasures_study_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("session_hash", name=op.f("pk_id_erasures")),
    )
    with op.batch_alter_table("id_erasures", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_id_erasures_study_id"), ["study_id"], unique=False)

    op.create_table(
        "invitations",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("token_hash", sa.Text(), nullable=False),
        sa.Column("email", sa.Text(), nullable=False),
        sa.Column("grants", sa.Text(), nullable=False),
        sa.Column("study_id", sa.Integer(), nullable=True),
        sa.Column("inviter_id", sa.Integer(), nullable=True),
        sa.Column("expires_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(
            ["inviter_id"],
            ["researchers.id"],
            name=op.f("fk_invitations_inviter_id"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["study_id"], ["studies.id"], name=op.f("fk_invitations_study_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_invitations")),
        sa.UniqueConstraint("token_hash", name=op.f("uq_invitations_token_hash")),
    )
    op.create_table(
        "members",
        sa.Column("study_id", sa.Integer(), nullable=False),
        sa.Column("researcher_id", sa.Integer(), nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["researcher_id"],
            ["researchers.id"],
            name=op.f("fk_members_researcher_id"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["study_id"], ["studies.id"], name=op.f("fk_members_study_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("study_id", "researcher_id", name=op.f("pk_members")),
    )
    op.create_table(
        "pay_states",
        sa.Column("study_id", sa.Integer(), nullable=False),
        sa.Column("prolific_id", sa.Text(), nullable=True),
        sa.Column("drafting_at", sa.Double(), nullable=True),
        sa.Column("described", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("listed_at", sa.Double(), nullable=True),
        sa.Column("next_sync_at", sa.Double(), nullable=True),
        sa.Column("sync_error", sa.Text(), nullable=True),
        sa.Column("reconciled_restore", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["study_id"], ["studies.id"], name=op.f("fk_pay_states_study_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("study_id", name=op.f("pk_pay_states")),
        sa.UniqueConstraint("prolific_id", name=op.f("uq_pay_states_prolific_id")),
    )
    op.create_table(
        "payment_batches",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("study_id", sa.Integer(), nullable=False),
        sa.Column("nonce", sa.Text(), nullable=False),
        sa.Column("method", sa.Text(), nullable=False),
        sa.Column("who", sa.Text(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("people", sa.Integer(), nullable=False),
        sa.Column("amount", sa.Integer(), nullable=False),
        sa.Column("settles_at", sa.Double(), nullable=False),
        sa.Column("unnamed", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["study_id"],
            ["studies.id"],
            name=op.f("fk_payment_batches_study_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_payment_batches")),
        sa.UniqueConstraint("nonce", name=op.f("uq_payment_batches_nonce")),
    )
    with op.batch_alter_table("payment_batches", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_payment_batches_study_id"), ["study_id"], unique=False)

    op.create_table(
        "recruitment_settings",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("study_id", sa.Integer(), nullable=False),
        sa.Column("platform", sa.Text(), nullable=False),
        sa.Column("settings", sa.JSON(), nullable=False),
        sa.Column("earlier_studies", sa.JSON(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("who", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["study_id"],
            ["studies.id"],
            name=op.f("fk_recruitment_settings_study_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_recruitment_settings")),
    )
    with op.batch_alter_table("recruitment_settings", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_recruitment_settings_study_id"), ["study_id"], unique=False
        )

    op.create_table(
        "study_versions",
        sa.Column("study_id", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("definition", sa.Text(), nullable=False),
        sa.Column("texts_version", sa.Text(), nullable=False),
        sa.Column("replaced_at", sa.Double(), nullable=False),
        sa.Column("replaced_by", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["study_id"],
            ["studies.id"],
            name=op.f("fk_study_versions_study_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("study_id", "number", name=op.f("pk_study_versions")),
    )
    op.create_table(
        "submissions",
        sa.Column("study_id", sa.Integer(), nullable=False),
        sa.Column("person_hash", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("person", sa.Text(), nullable=True),
        sa.Column("bonuses", sa.Integer(), nullable=False),
        sa.Column("other_bonuses", sa.Integer(), nullable=False),
        sa.Column("finished", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["study_id"], ["studies.id"], name=op.f("fk_submissions_study_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("study_id", "person_hash", name=op.f("pk_submissions")),
        sqlite_with_rowid=False,
    )
    with op.batch_alter_table("submissions", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_submissions_study_id_finished_status"),
            ["study_id", "finished", "status"],
            unique=False,
        )

    op.create_table(
        "tickets",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("study_id", sa.Integer(), nullable=False),
        sa.Column("code", sa.Text(), nullable=True),
        sa.Column("person_hash", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["study_id"], ["studies.id"], name=op.f("fk_tickets_study_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_tickets")),
        sa.UniqueConstraint("person_hash", name=op.f("uq_tickets_person_hash")),
    )
    with op.batch_alter_table("tickets", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_tickets_study_id"), ["study_id"], unique=False)

    op.create_table(
        "assessments",
        sa.Column("session_id", sa.Integer(), nullable=False),
        sa.Column("trials", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["session_id"],
            ["sessions.id"],
            name=op.f("fk_assessments_session_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("session_id", name=op.f("pk_assessments")),
    )
    op.create_table(
        "browser_errors",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("session_id", sa.Integer(), nullable=False),
        sa.Column("step", sa.Integer(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("message", sa.Text(), nullable=False),
        sa.Column("source", sa.Text(), nullable=False),
        sa.Column("browser", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["session_id"],
            ["sessions.id"],
            name=op.f("fk_browser_errors_session_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_browser_errors")),
    )
    with op.batch_alter_table("browser_errors", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_browser_errors_session_id"), ["session_id"], unique=False
        )

    op.create_table(
        "classification_blocks",
        sa.Column("session_id", sa.Integer(), nullable=False),
        sa.Column("step", sa.Integer(), nullable=False),
        sa.Column("received_at", sa.Double(), nullable=True),
        sa.Column("block", sa.Integer(), nullable=False),
        sa.Column("accuracy", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(
            ["session_id"],
            ["sessions.id"],
            name=op.f("fk_classification_blocks_session_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("session_id", "step", name=op.f("pk_classification_blocks")),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "flags",
        sa.Column("session_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("evidence", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["session_id"], ["sessions.id"], name=op.f("fk_flags_session_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("session_id", "name", name=op.f("pk_flags")),
    )
    op.create_table(
        "identities",
        sa.Column("session_id", sa.Integer(), nullable=False),
        sa.Column("platform", sa.Text(), nullable=False),
        sa.Column("person_hash", sa.Text(), nullable=False),
        sa.Column("person", sa.Text(), nullable=True),
        sa.Column("visit", sa.Text(), nullable=True),
        sa.Column("details", sa.JSON(none_as_null=True), nullable=True),
        sa.Column(
            "resumed_by_guessable_id", sa.Boolean(), server_default=sa.false(), nullable=False
        ),
        sa.ForeignKeyConstraint(
            ["session_id"],
            ["sessions.id"],
            name=op.f("fk_identities_session_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("session_id", name=op.f("pk_identities")),
    )
    with op.batch_alter_table("identities", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_identities_person"), ["person"], unique=False)
        batch_op.create_index(
            batch_op.f("ix_identities_person_hash"), ["person_hash"], unique=False
        )
        batch_op.create_index(batch_op.f("ix_identities_visit"), ["visit"], unique=False)

    op.create_table(
        "imported_sessions",
        sa.Column("session_id", sa.Integer(), nullable=False),
        sa.Column("label", sa.Text(), nullable=True),
        sa.Column("facts", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["session_id"],
            ["sessions.id"],
            name=op.f("fk_imported_sessions_session_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("session_id", name=op.f("pk_imported_sessions")),
    )
    op.create_table(
        "payouts",
        sa.Column("due_id", sa.Integer(), nullable=False),
        sa.Column("part", sa.Text(), nullable=False),
        sa.Column("batch_id", sa.Integer(), nullable=False),
        sa.Column("amount", sa.Integer(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["batch_id"],
            ["payment_batches.id"],
            name=op.f("fk_payouts_batch_id"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["due_id"], ["dues.id"], name=op.f("fk_payouts_due_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("due_id", "part", name=op.f("pk_payouts")),
        sqlite_with_rowid=False,
    )
    with op.batch_alter_table("payouts", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_payouts_batch_id_state_amount"),
            ["batch_id", "state", "amount"],
            unique=False,
        )
        batch_op.create_index(batch_op.f("ix_payouts_state"), ["state"], unique=False)

    op.create_table(
        "signals",
        sa.Column("session_id", sa.Integer(), nullable=False),
        sa.Column("step", sa.Integer(), nullable=False),
        sa.Column("away", sa.Integer(), nullable=False),
        sa.Column("away_ms", sa.Double(), nullable=False),
        sa.Column("late_ms", sa.Double(), nullable=False),
        sa.Column("untrusted", sa.Integer(), nullable=False),
        sa.Column("webdriver", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["session_id"], ["sessions.id"], name=op.f("fk_signals_session_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("session_id", "step", name=op.f("pk_signals")),
    )
    op.create_table(
        "standings",
        sa.Column("due_id", sa.Integer(), nullable=False),
        sa.Column("study_id", sa.Integer(), nullable=False),
        sa.Column("participant", sa.Integer(), nullable=False),
        sa.Column("reward", sa.Integer(), nullable=False),
        sa.Column("bonus", sa.Integer(), nullable=False),
        sa.Column("reward_state", sa.Text(), nullable=False),
        sa.Column("bonus_state", sa.Text(), nullable=False),
        sa.Column("in_approve", sa.Integer(), nullable=False),
        sa.Column("in_bonus", sa.Integer(), nullable=False),
        sa.Column("in_direct", sa.Integer(), nullable=False),
        sa.Column("disagreement", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["due_id"], ["dues.id"], name=op.f("fk_standings_due_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("due_id", name=op.f("pk_standings")),
    )
    with op.batch_alter_table("standings", schema=None) as batch_op:
        batch_op.create_index(
            "ix_standings_in_approve", ["study_id", "in_approve", "participant"], unique=False
        )
        batch_op.create_index(
            "ix_standings_in_bonus", ["study_id", "in_bonus", "participant"], unique=False
        )
        batch_op.create_index(
            "ix_standings_in_direct", ["study_id", "in_direct", "participant"], unique=False
        )
        batch_op.create_index(
            batch_op.f("ix_standings_study_id_disagreement"),
            ["study_id", "disagreement"],
            unique=False,
        )
        batch_op.create_index(
            "ix_standings_totals",
            ["study_id", "reward_state", "bonus_state", "reward", "bonus"],
            unique=False,
        )

    with op.batch_alter_table("classification_trials", schema=None) as batch_op:
        batch_op.alter_column("received_at", existing_type=sa.DOUBLE(), nullable=True)
        batch_op.alter_column("features", existing_type=sa.TEXT(), nullable=True)
        batch_op.alter_column("legs", existing_type=sa.TEXT(), nullable=True)
        batch_op.alter_column("positions", existing_type=sa.TEXT(), nullable=True)
        batch_op.alter_column("label", existing_type=sa.INTEGER(), nullable=True)
        batch_op.alter_column("response", existing_type=sa.INTEGER(), nullable=True)
        batch_op.alter_column("points", existing_type=sa.INTEGER(), nullable=True)
        batch_op.alter_column("input", existing_type=sa.TEXT(), nullable=True)
        batch_op.alter_column("reshown", existing_type=sa.BOOLEAN(), nullable=True)
        batch_op.alter_column("blank_intended_ms", existing_type=sa.INTEGER(), nullable=True)
        batch_op.alter_column("feedback_intended_ms", existing_type=sa.INTEGER(), nullable=True)

    with op.batch_alter_table("jobs", schema=None) as batch_op:
        batch_op.add_column(sa.Column("runner", sa.Text(), nullable=True))

    with op.batch_alter_table("researchers", schema=None) as batch_op:
        batch_op.add_column(
            sa.Column("is_admin", sa.Boolean(), server_default=sa.false(), nullable=False)
        )
        batch_op.drop_column("failed_logins")
        batch_op.drop_column("locked_until")

    with op.batch_alter_table("sessions", schema=None) as batch_op:
        batch_op.add_column(sa.Column("excluded_by", sa.Text(), nullable=True))
        batch_op.add_column(sa.Column("exclusion_reason", sa.Text(), nullable=True))
        batch_op.create_index(
            "ix_sessions_counting",
            ["study_id", "status", "kind", "cell", "excluded_by"],
            unique=False,
        )

    with op.batch_alter_table("sorting_layouts", schema=None) as batch_op:
        batch_op.alter_column("received_at", existing_type=sa.DOUBLE(), nullable=True)

    with op.batch_alter_table("sorting_moves", schema=None) as batch_op:
        batch_op.alter_column("received_at", existing_type=sa.DOUBLE(), nullable=True)

    with op.batch_alter_table("sorting_questions", schema=None) as batch_op:
        batch_op.alter_column("received_at", existing_type=sa.DOUBLE(), nullable=True)
        batch_op.alter_column("input", existing_type=sa.TEXT(), nullable=True)
        batch_op.alter_column("reshown", existing_type=sa.BOOLEAN(), nullable=True)

    with op.batch_alter_table("sorting_sorts", schema=None) as batch_op:
        batch_op.alter_column("received_at", existing_type=sa.DOUBLE(), nullable=True)
        batch_op.alter_column("coherent_features", existing_type=sa.TEXT(), nullable=True)
        batch_op.alter_column("characters", existing_type=sa.TEXT(), nullable=True)
        batch_op.alter_column("moves", existing_type=sa.INTEGER(), nullable=True)
        batch_op.alter_column("moves_stored", existing_type=sa.INTEGER(), nullable=True)
        batch_op.alter_column("reshown", existing_type=sa.BOOLEAN(), nullable=True)

    # The one account that there could be keeps every study.
    op.execute("UPDATE researchers SET is_admin = true")
