"""Commands for researchers' accounts."""

import click

from categorylab.cli.common import open_database


@click.command()
@click.argument("email")
@click.password_option("--password", prompt="New password", hidden=True)
def password(email: str, password: str) -> None:
    """Set a researcher's password, and log them out everywhere."""
    from categorylab.dashboard.lab import accounts

    with open_database() as database:
        accounts.set_password(database, email, password)
    click.echo(f"The password for {email} is changed.")


COMMANDS = [password]
