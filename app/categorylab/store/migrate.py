"""Brings a database up to this release's schema."""

from pathlib import Path

import sqlalchemy as sa

from categorylab.errors import InputError
from categorylab.resources import MIGRATIONS
from categorylab.store.tables import REVISION


def upgrade(connection: sa.Connection, path: Path) -> None:
    found = ""
    if sa.inspect(connection).has_table("alembic_version"):
        found = connection.scalar(sa.text("SELECT version_num FROM alembic_version")) or ""
    if found > REVISION:
        raise InputError(f"{path} was written by a newer categorylab. Upgrade to open it.")
    if found < REVISION:
        from alembic import command
        from alembic.config import Config

        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(config, REVISION)
