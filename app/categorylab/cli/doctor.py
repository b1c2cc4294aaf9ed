"""The command that checks an installation."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from categorylab.checkup.finding import Finding

_COLOURS = {"ok": "green", "warning": "yellow", "fault": "red"}


@click.command()
def doctor() -> None:
    """Check this installation and say what to fix. It changes nothing."""
    faults = 0
    for level, topic, text in _findings():
        click.echo(f"{click.style(f'{level:8}', fg=_COLOURS[level])}{topic}: {text}")
        faults += level == "fault"
    if faults:
        raise click.ClickException(f"{faults} to fix.")


def _findings() -> Iterator[Finding]:
    from categorylab.checkup import database, folder, server
    from categorylab.settings import load_settings

    settings = load_settings()
    yield (state := database.state(settings))
    yield from folder.check(settings)
    if state.level == "ok":
        with database.reading(settings) as connection:
            yield database.runner(connection)
            yield database.administrator(connection)
            yield from database.unreadable_studies(connection)
        yield from server.check(settings)


COMMANDS = [doctor]
