"""What an installation or a backup of it holds."""

import sqlalchemy as sa

from categorylab.store import (
    inspection,
    members,
    researchers,
)
from categorylab.store.database import Database
from categorylab.store.tables import metadata
from live_server import run
from postgres import DATABASE_PASSWORD


def contents(connection):
    """Every row, with JSON as it is stored."""
    return {
        name: connection.execute(
            sa.select(
                *(sa.cast(c, sa.Text) if isinstance(c.type, sa.JSON) else c for c in table.c)
            ).order_by(*table.primary_key)
        ).all()
        for name, table in metadata.tables.items()
    }


def stored(settings):
    with Database(settings) as database, database.read() as connection:
        return contents(connection)


def in_file(file):
    with inspection.reading(file) as connection:
        return contents(connection)


def command(settings, *arguments, **options):
    url = settings.database_url.get_secret_value() if settings.database_url else ""
    done = run(*arguments, home=settings.home, CATEGORYLAB_DATABASE_URL=url, **options)
    assert DATABASE_PASSWORD not in done.stdout + done.stderr
    return done.stdout + done.stderr


def access_in(settings):
    with Database(settings) as database, database.read() as connection:
        accounts = researchers.by_email(connection)
        return (
            [(each.email, each.password_hash, each.is_admin) for each in accounts],
            [(each.email, each.name, each.role) for each in members.listing(connection)],
        )
