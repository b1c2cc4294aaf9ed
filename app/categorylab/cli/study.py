"""Commands that take a study from draft to archive."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from categorylab.cli.common import open_database
from categorylab.cli.server import public_address

if TYPE_CHECKING:
    from categorylab.studies.catalog import Status

_MARKS = {"stop": "STOP ", "warning": "check", "ok": "ok   "}


@click.group()
def study() -> None:
    """Take a study from draft to archive."""


@study.command()
@click.argument("design")
@click.option("--name", required=True, help="Its name, which appears in the participants' link.")
def create(design: str, name: str) -> None:
    """Create a draft, and print its pilot link.

    DESIGN is a .toml study file, or a preset: amoeba-structure, amoeba-predictiveness or sorting.
    """
    from categorylab.store import activity, installation
    from categorylab.studies import catalog, files

    definition = files.load(design)
    with open_database(create=True) as database, database.write() as connection:
        created = catalog.create(connection, name, definition)
        activity.record(connection, activity.COMMAND_LINE, created.id, "Created the study")
        link = public_address(connection) + created.pilot_path
        served = installation.last_heartbeat(connection)
    # The link alone goes to standard output, for scripts.
    click.echo(f"Created the draft '{name}' in {database.path}. Its pilot link:", err=True)
    click.echo(link)
    if not served:
        click.echo(
            "No server has used this database, so the link will work only after `categorylab "
            "serve`. If yours is running, repeat this in its folder or with its CATEGORYLAB_HOME.",
            err=True,
        )
    if english := definition.untranslated():
        click.echo(
            f"Texts and questions that are still in English: {len(english)}. To get a file with "
            f"every text: categorylab study file {name} --out FILE.toml",
            err=True,
        )


@study.command("file")
@click.argument("name")
@click.option(
    "--out", required=True, type=click.Path(dir_okay=False, path_type=Path), help="File to make."
)
def write_file(name: str, out: Path) -> None:
    """Write its study file, with every setting and text."""
    from categorylab.studies import catalog, files

    with open_database() as database, database.read() as connection:
        content = files.to_toml(catalog.named(connection, name).definition)
    # A file that is there already may hold someone's translation.
    with out.open("xb") as file:
        file.write(content.encode())
    click.echo(f"Wrote {out}", err=True)


@study.command("open")
@click.argument("name")
def open_study(name: str) -> None:
    """Show the checklist, let participants in, and print their link."""
    from categorylab.opening.checklist import checklist
    from categorylab.recruiters import setups
    from categorylab.studies import catalog

    with open_database() as database, database.read() as connection:
        chosen = catalog.named(connection, name)
        for item in checklist(connection, chosen):
            click.echo(f"{_MARKS[item.level]}  {item.text}", err=True)
        recruiter = setups.of_study(connection, chosen.id).recruiter
        link = recruiter.link(public_address(connection) + chosen.path)
    _move(name, "open")
    click.echo(recruiter.link_use, err=True)
    if link:
        click.echo(link)


@study.command()
@click.argument("name")
def pause(name: str) -> None:
    """Let nobody in until it is opened again. Those under way can finish."""
    _move(name, "paused")


@study.command()
@click.argument("name")
def close(name: str) -> None:
    """Let nobody else in, or take it out of the archive. Those under way can finish."""
    _move(name, "closed")


@study.command()
@click.argument("name")
def archive(name: str) -> None:
    """Put a draft or a closed study away. Its data stays."""
    _move(name, "archived")


@study.command()
@click.argument("name")
def clear(name: str) -> None:
    """Delete its previews and simulated participants."""
    from categorylab.opening import clearing
    from categorylab.store.activity import COMMAND_LINE
    from categorylab.studies import catalog

    with open_database() as database:
        with database.read() as connection:
            chosen = catalog.named(connection, name)
        cleared = clearing.clear_pilot(database, chosen, COMMAND_LINE)
    click.echo(f"Previews and simulated participants cleared: {cleared:,}.", err=True)


@study.command()
@click.argument("name")
@click.confirmation_option(prompt="Delete the study and its design for good?")
def delete(name: str) -> None:
    """Delete a study that has never had live or imported participants."""
    from categorylab.opening import clearing
    from categorylab.store.activity import COMMAND_LINE

    with open_database() as database:
        clearing.delete(database, name, COMMAND_LINE)
    click.echo(f"'{name}' is deleted.", err=True)


@study.command("list")
def list_studies() -> None:
    """Print each study's name, status and pilot link."""
    from categorylab.studies import catalog

    with open_database() as database, database.read() as connection:
        for each in catalog.newest_first(connection):
            click.echo(f"{each.name}\t{each.status}\t{public_address(connection)}{each.pilot_path}")
        for broken in catalog.unreadable(connection):
            click.echo(f"{broken.name}\tunreadable\t{broken.reason}")


def _move(name: str, status: Status) -> None:
    from categorylab.opening import lifecycle
    from categorylab.settings import load_settings
    from categorylab.store.activity import COMMAND_LINE

    with open_database() as database:
        said = lifecycle.change(database, load_settings(), name, status, COMMAND_LINE)
    click.echo("\n".join(filter(None, said)), err=True)


COMMANDS = [study]
