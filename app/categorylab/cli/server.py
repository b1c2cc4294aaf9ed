"""The command that runs the server."""

from __future__ import annotations

import os
import socket
import sys
from typing import TYPE_CHECKING

import click

from categorylab.errors import InputError

if TYPE_CHECKING:
    from categorylab.store.database import Connection

DEFAULT_PORT = 8000


@click.command()
@click.option("--host", default="127.0.0.1", help="Address to listen on.")
@click.option("--port", type=click.IntRange(1, 65535), default=DEFAULT_PORT, help="Port.")
@click.option("--workers", type=click.IntRange(1, 64), help="Web processes.  [default: 2 to 4]")
def serve(host: str, port: int, workers: int | None) -> None:
    """Serve studies and the dashboard.

    Data is kept in ./categorylab-data, or in $CATEGORYLAB_HOME if that is set.
    """
    from categorylab.settings import load_settings
    from categorylab.store.database import Database
    from categorylab.web import startup

    if sys.platform == "win32":
        from categorylab.web.with_waitress import serve as run
    else:
        from categorylab.web.with_gunicorn import serve as run

    _require_free(host, port)
    settings = load_settings()
    local = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    local = f"[{local}]" if ":" in local else local
    address = (settings.public_url or f"http://{local}:{port}").rstrip("/")
    with Database(settings, create=True, wait=True) as database, database.write() as connection:
        startup.refuse_to_start_afresh(connection, settings.home)
        welcome = startup.prepare(connection, address)

    def ready() -> None:
        lines = [f"categorylab is running at {address}", f"Data: {database.path}"]
        if welcome.setup_path:
            lines += ["", "Create your account (this link works once):"]
            lines += [f"  {address}{welcome.setup_path}", "", "Preview a study as a participant:"]
            lines += [f"  {name}: {address}{path}" for name, path in welcome.preview_paths.items()]
        click.echo("\n".join([*lines, "", "Press Ctrl-C to stop."]))

    run(settings, host, port, workers or max(2, min(4, os.cpu_count() or 2)), ready)


def public_address(connection: Connection) -> str:
    """For links that commands print: as configured, or as last served, with no final slash."""
    from categorylab.settings import load_settings
    from categorylab.store import installation

    known = load_settings().public_url or installation.get(connection, "address")
    return (known or f"http://127.0.0.1:{DEFAULT_PORT}").rstrip("/")


def _require_free(host: str, port: int) -> None:
    # Before anything is stored: a second server must not count as the first having moved.
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        raise InputError(f"Cannot listen there: {error.strerror}. Try another --port.") from None


COMMANDS = [serve]
