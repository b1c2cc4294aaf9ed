"""Studies."""

import sqlalchemy as sa

from categorylab.store.tables.base import metadata, part_of, required

studies = sa.Table(
    "studies",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    required("name", sa.Text, unique=True),
    required("definition", sa.Text),
    required("status", sa.Text),
    required("pilot_secret", sa.Text, unique=True),
    required("created_at", sa.Double),
)

# Each definition that an edit replaced, from 1. The current one is in `studies`.
study_versions = sa.Table(
    "study_versions",
    metadata,
    part_of("study_id", "studies", primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    required("definition", sa.Text),
    required("texts_version", sa.Text),
    required("replaced_at", sa.Double),
    required("replaced_by", sa.Text),
)
