"""The schema as queries see it. Only migrations change it. Times are seconds since 1970, UTC."""

from categorylab.discovery import modules_in
from categorylab.store.tables.base import metadata

__all__ = ["REVISION", "metadata"]

# The newest migration. Known here so that opening a current database need not load Alembic.
REVISION = "0003"

modules_in(__name__)
