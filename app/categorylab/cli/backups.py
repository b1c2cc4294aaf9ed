"""Commands that back up, restore and move the database."""

from pathlib import Path

import click

from categorylab.cli.common import open_database
from categorylab.errors import InputError

_replace_option = click.option(
    "--replace", is_flag=True, help="Replace a database that holds data. A copy of it is kept."
)


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--replace", is_flag=True, help="Replace FILE if it exists.")
def backup(file: Path, replace: bool) -> None:
    """Copy the whole database to FILE. The server can go on running."""
    from contextlib import suppress

    from categorylab.store import activity
    from categorylab.store.failures import UnavailableError

    with open_database() as database:
        if str(file.resolve()).startswith(str(database.path)):
            raise InputError(f"{file} is named like the database itself. Choose another name.")
        if file.exists() and not (replace and file.is_file()):
            raise InputError(f"{file} exists. Choose another name, or add --replace.")
        database.back_up(file)
        # A full disk is just when a backup to another one is wanted.
        with suppress(UnavailableError), database.write() as connection:
            activity.record(connection, activity.COMMAND_LINE, None, "Made a backup")
    click.echo(f"Backed up {database.path} to {file}")
    click.echo("It holds participants' data and the server's keys, so keep it private.")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@_replace_option
def restore(file: Path, replace: bool) -> None:
    """Make the backup FILE this installation's database. Stop the server first."""
    from categorylab.backups import restoring
    from categorylab.settings import load_settings

    done = restoring.restore(file, load_settings(), replace=replace)
    lines = [f"Restored {file} to {done.location}"]
    if done.kept:
        lines.append(f"What it replaced is kept, until it expires, as {done.kept}")
    lines.append(f"Participants whose data or ids were erased again: {done.erased_again}")
    lines += [
        f"Could not read {path}: repeat its erasures and removals." for path in done.unreadable
    ]
    if not done.kept:
        lines.append("Erasures since the backup may be unknown here. Check, and repeat them.")
    if done.open_studies:
        lines.append(f"Open to participants, as in the backup: {', '.join(done.open_studies)}")
    if done.accounts_from:
        lines.append(f"Accounts, passwords and roles are the later ones in {done.accounts_from}")
    else:
        lines.append("Accounts and roles are those in the backup. Remove any that have ended.")
    lines.append("Everyone must log in again.")
    lines.append("Paying is locked until each study has been reconciled on its Pay tab.")
    click.echo("\n".join(lines))


@click.command("move-to-postgres")
@_replace_option
def move_to_postgres(replace: bool) -> None:
    """Move the SQLite database to PostgreSQL.

    Stop the server first, and set CATEGORYLAB_DATABASE_URL.
    """
    from categorylab.backups import restoring
    from categorylab.settings import load_settings

    kept = restoring.move_to_postgres(load_settings(), replace=replace)
    click.echo("Moved. Keep CATEGORYLAB_DATABASE_URL set for the server and every command.")
    click.echo(f"The SQLite database is kept, until it expires, as {kept}")


COMMANDS = [backup, restore, move_to_postgres]
