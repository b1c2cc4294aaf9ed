"""Commands for researchers' accounts, and for getting back in."""

import click

from categorylab.cli.common import open_database
from categorylab.cli.server import public_address


@click.command()
@click.argument("email")
@click.option("--link", is_flag=True, help="Print a link at which they choose it themselves.")
@click.option("--password", hidden=True)
def password(email: str, link: bool, password: str | None) -> None:
    """Set a researcher's password. It logs them out everywhere."""
    from categorylab.dashboard.lab import accounts, invitations
    from categorylab.store.activity import COMMAND_LINE

    with open_database() as database:
        if link:
            with database.write() as connection:
                url = public_address(connection) + invitations.offer_new_password(connection, email)
            click.echo(f"This link sets the password of {email}, once, within a day:", err=True)
            click.echo(url)
            return
        with database.read() as connection:
            accounts.named(connection, email)  # Before they type a password twice in vain.
        password_hash = accounts.hashed(
            password or click.prompt("New password", hide_input=True, confirmation_prompt=True)
        )
        with database.write() as connection:
            accounts.set_password(connection, COMMAND_LINE, email, password_hash)
    click.echo(f"The password for {email} is changed.")


@click.group()
def account() -> None:
    """List, invite, promote and remove researchers."""


@account.command("list")
def list_accounts() -> None:
    """Print each account's email address and role."""
    from categorylab.store import researchers

    with open_database() as database, database.read() as connection:
        for each in researchers.by_email(connection):
            click.echo(f"{each.email}\t{'administrator' if each.is_admin else 'member'}")


@account.command()
@click.argument("email")
@click.option("--admin", is_flag=True, help="As an administrator, who owns every study.")
def invite(email: str, admin: bool) -> None:
    """Print a link at which someone creates their account."""
    from categorylab.dashboard.lab import invitations

    with open_database() as database, database.write() as connection:
        path = invitations.invite(connection, None, email, "administrator" if admin else "member")
        url = public_address(connection) + path
    click.echo(f"Send this to {email}. It works once, within {invitations.DAYS} days:", err=True)
    click.echo(url)


@account.command()
@click.argument("email")
def promote(email: str) -> None:
    """Make an account an administrator's."""
    from categorylab.dashboard.lab import accounts
    from categorylab.store.activity import COMMAND_LINE

    with open_database() as database, database.write() as connection:
        chosen = accounts.named(connection, email)
        accounts.set_administrator(connection, COMMAND_LINE, chosen, is_admin=True)
    click.echo(f"{email} is an administrator.")


@account.command()
@click.argument("email")
def remove(email: str) -> None:
    """Remove an account and end its logins. Its studies stay."""
    from categorylab.dashboard.lab import accounts
    from categorylab.store.activity import COMMAND_LINE

    with open_database() as database, database.write() as connection:
        accounts.remove(connection, COMMAND_LINE, accounts.named(connection, email))
    click.echo(f"The account of {email} is removed.")


COMMANDS = [password, account]
