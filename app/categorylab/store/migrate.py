"""Brings a database up to this release's schema."""

from pathlib import Path

import sqlalchemy as sa

from categorylab.errors import InputError
from categorylab.resources import MIGRATIONS
from categorylab.store.tables import REVISION


def revision_of(connection: sa.Connection) -> str:
    """Empty if the database has no schema yet."""
    if not sa.inspect(connection).has_table("alembic_version"):
        return ""
    return connection.scalar(sa.text("SELECT version_num FROM alembic_version")) or ""


def usable_revision(connection: sa.Connection, location: Path | str) -> str:
    found = revision_of(connection)
    if found > REVISION:
        raise InputError(f"{location} was written by a newer categorylab. Upgrade to open it.")
    return found


def upgrade(connection: sa.Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, REVISION)
