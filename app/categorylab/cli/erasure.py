"""Commands that erase people's data for good."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from categorylab.cli.common import KIND, open_database
from categorylab.errors import InputError

if TYPE_CHECKING:
    from categorylab.store.database import Database

yes_option = click.option("--yes", is_flag=True, help="Do not ask first.")


@click.group()
def erase() -> None:
    """Erase a participant, or a closed study's platform ids."""


@erase.command()
@click.argument("name")
@click.argument("number", type=click.IntRange(1, 2**31 - 1))
@click.option("--kind", type=KIND, default="live", help="Which kind of participant.")
@yes_option
def participant(name: str, number: int, kind: str, yes: bool) -> None:
    """Delete all that is stored of one participant. Only their payment record stays."""
    from categorylab.participation import leaving
    from categorylab.store import activity, sessions
    from categorylab.studies import catalog

    who = f"{kind} participant {number}"
    with open_database() as database:
        if not yes:
            click.confirm(f"Erase {who} of '{name}'? This cannot be undone.", abort=True)
        with database.write() as connection:
            study = catalog.named(connection, name)
            session = sessions.numbered(connection, study.id, kind, number)
            if session is None:
                raise InputError(f"'{name}' has no {who}.")
            leaving.erase(connection, session, activity.COMMAND_LINE)
        click.echo(f"Erased {who}.")
        _scrub(database)


@erase.command()
@click.argument("name")
@yes_option
def ids(name: str, yes: bool) -> None:
    """Delete the platform ids of everyone in a closed study. Their responses stay."""
    from categorylab.ethics import erasure
    from categorylab.store import activity
    from categorylab.studies import catalog

    with open_database() as database:
        with database.read() as connection:
            study = catalog.named(connection, name)
            erasure.require_closed(study)
            if warning := erasure.pay_warning(connection, study):
                click.echo(warning, err=True)
        if not yes:
            click.confirm(f"Erase the platform ids of '{name}'? This cannot be undone.", abort=True)
        with database.write() as connection:
            done = erasure.erase_platform_ids(connection, name, activity.COMMAND_LINE)
        click.echo(f"{done}.")
        _scrub(database)


def _scrub(database: Database) -> None:
    from categorylab.ethics import erasure

    if not erasure.scrub(database):
        click.echo(
            "Traces may remain in the database's files. The server removes them by itself, once no "
            "export is running and there is a lull in responses.",
            err=True,
        )


COMMANDS = [erase]
