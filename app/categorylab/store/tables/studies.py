"""Studies."""

import sqlalchemy as sa

from categorylab.store.tables.base import metadata, required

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
