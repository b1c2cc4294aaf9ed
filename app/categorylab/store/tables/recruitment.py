"""Where participants came from."""

import sqlalchemy as sa

from categorylab.store.tables.base import metadata, part_of, required

# Apart from behaviour: nothing else holds a platform's ids.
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
)
