"""Commands that create, open and close studies."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from categorylab.cli.common import open_database
from categorylab.cli.server import DEFAULT_PORT

if TYPE_CHECKING:
    from categorylab.store.database import Connection


@click.group()
def study() -> None:
    """Create, list, open and close studies."""


@study.command()
@click.argument("design")
@click.option("--name", required=True, help="Its name, which appears in the participants' link.")
def create(design: str, name: str) -> None:
    """Create a draft from a preset or a .toml file, and print its pilot link."""
    from categorylab.studies import catalog, files

    definition = files.load(design)
    with open_database(create=True) as database, database.write() as connection:
        link = _address(connection) + catalog.create(connection, name, definition).pilot_path
    # The link alone goes to standard output, for scripts.
    click.echo(f"Created the draft '{name}' in {database.path}. Its pilot link:", err=True)
    click.echo(link)


@study.command("open")
@click.argument("name")
def open_study(name: str) -> None:
    """Let participants in, and print their link."""
    from categorylab.studies import catalog

    with open_database() as database, database.write() as connection:
        chosen = catalog.named(connection, name)
        catalog.set_status(connection, chosen, "open")
        link = _address(connection) + chosen.path
    click.echo(f"'{name}' is open. Participants join at:", err=True)
    click.echo(link)


@study.command()
@click.argument("name")
def close(name: str) -> None:
    """Let nobody else in. Those under way can finish."""
    from categorylab.studies import catalog

    with open_database() as database, database.write() as connection:
        catalog.set_status(connection, catalog.named(connection, name), "closed")
    click.echo(f"'{name}' is closed.", err=True)


@study.command("list")
def list_studies() -> None:
    """Print each study's name, status and pilot link."""
    from categorylab.studies import catalog

    with open_database() as database, database.read() as connection:
        for each in catalog.newest_first(connection):
            click.echo(f"{each.name}\t{each.status}\t{_address(connection)}{each.pilot_path}")


def _address(connection: Connection) -> str:
    from categorylab.settings import load_settings
    from categorylab.store import installation

    known = load_settings().public_url or installation.get(connection, "address")
    return (known or f"http://127.0.0.1:{DEFAULT_PORT}").rstrip("/")


COMMANDS = [study]
