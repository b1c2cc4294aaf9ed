"""Single values that belong to the whole installation."""

import sqlalchemy as sa

from categorylab.store.tables.base import metadata, required

installation = sa.Table(
    "installation",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    required("value", sa.Text),
)
