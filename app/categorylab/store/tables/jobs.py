"""Background jobs and their results."""

import sqlalchemy as sa

from categorylab.store.tables.base import metadata, part_of, required

# Models' predictions for a study's trials, by a hash of their inputs. Safe to empty.
predictions = sa.Table(
    "predictions",
    metadata,
    part_of("study_id", "studies", primary_key=True),
    sa.Column("key", sa.Text, primary_key=True),
    required("content", sa.LargeBinary),
)

jobs = sa.Table(
    "jobs",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    required("type", sa.Text),
    sa.Column("study_id", sa.Integer, sa.ForeignKey("studies.id", ondelete="CASCADE"), index=True),
    sa.Column("kind", sa.Text),
    required("arguments", sa.JSON),
    required("status", sa.Text, index=True),
    required("progress", sa.Double),
    required("message", sa.Text),
    required("created_at", sa.Double),
    sa.Column("lease_until", sa.Double),
    sa.Column("runner", sa.Text),
    # Ids appear in links to results, so a deleted job's id must not come round again.
    sqlite_autoincrement=True,
)

job_files = sa.Table(
    "job_files",
    metadata,
    part_of("job_id", "jobs", primary_key=True),
    sa.Column("name", sa.Text, primary_key=True),
    required("content", sa.LargeBinary),
)
