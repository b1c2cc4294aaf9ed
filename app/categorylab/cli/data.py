"""Commands that take data into and out of a study."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from categorylab.cli.common import KIND, open_database, progress_bar
from categorylab.cli.sources import open_source, usual_kind
from categorylab.datasets.shared_columns import CODEBOOK, ERASED
from categorylab.errors import InputError
from categorylab.priority import step_back

if TYPE_CHECKING:
    from categorylab.store.database import Connection
    from categorylab.studies.catalog import Study


@click.command()
@click.argument("name")
@click.option(
    "--out", required=True, type=click.Path(path_type=Path), help="Folder to fill, or a .zip."
)
@click.option("--kind", type=KIND, help="Which participants.  [default: live, or else imported]")
@click.option("--public", is_flag=True, help="Without anything that could identify someone.")
@click.option("--platform-ids", is_flag=True, help="Only the platform ids, to the .csv in --out.")
def export(name: str, out: Path, kind: str | None, public: bool, platform_ids: bool) -> None:
    """Write a study's data as tidy CSV, with a codebook."""
    from categorylab.datasets import export as exports
    from categorylab.datasets.psych_ds import stream_zip
    from categorylab.store import activity
    from categorylab.studies import catalog
    from categorylab.studies.tallies import require_participants

    if platform_ids and (public or out.suffix.lower() != ".csv"):
        raise InputError("Platform ids go into a file of their own: use --out FILE.csv alone.")
    step_back()
    with open_database() as database:
        # One snapshot for all files, so that they agree while data is still coming in.
        with database.read() as connection:
            study = catalog.named(connection, name)
            kind = kind or usual_kind(connection, study)
            require_participants(connection, study, kind)
            data = exports.Export(connection, study, kind, "public" if public else "editor")
            what = "platform ids" if platform_ids else "public data set" if public else "data set"
            with database.write() as writer:
                activity.record(writer, activity.COMMAND_LINE, study.id, exports.logged(what, kind))
            if platform_ids:
                _write(out, exports.platform_ids(connection, study, kind), private=True)
            elif out.suffix.lower() == ".zip":
                _write(out, stream_zip(data))
            else:
                # Left by another export, these would be read as part of this one.
                for file in (*study.definition.task.data_files(), ERASED):
                    if file not in data.tables:
                        _remove_if_exported(out, file)
                for file in exports.file_names(connection, study, kind):
                    _write(out / file, data.stream(file))
        click.echo(f"Exported the {kind} participants of '{name}' from {database.path} to {out}")


def _remove_if_exported(folder: Path, file: str) -> None:
    """The folder's codebook tells an export's file from a researcher's own of that name."""
    codebook = folder / CODEBOOK
    if codebook.is_file() and f"\n{file},".encode() in codebook.read_bytes():
        (folder / file).unlink(missing_ok=True)


def _write(path: Path, chunks: Iterable[bytes], *, private: bool = False) -> None:
    """A file that was cut short would pass for a smaller study, so it appears only when whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        partial.touch(0o600 if private else 0o666)
        with partial.open("wb") as file:
            file.writelines(chunks)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


@click.command("import")
@click.argument("source", metavar="FILE")
@click.option("--design", help="A preset or .toml file.  [default: an export's own]")
@click.option("--name", required=True, help="The new study's name.")
def import_data(source: str, design: str | None, name: str) -> None:
    """Make a study of data that you already have.

    FILE is an export's zip or folder, or a table of trials or block accuracies.
    """
    from categorylab.datasets.import_plan import plan_import
    from categorylab.datasets.importing import store_import
    from categorylab.store import activity

    def log(connection: Connection, study: Study, what: str) -> None:
        activity.record(connection, activity.COMMAND_LINE, study.id, what)

    bundle, definition = open_source(source, design)
    with progress_bar() as progress:
        progress(0, "Checking the data")
        plan = plan_import(bundle, definition)
        with open_database(create=True) as database:
            imported = store_import(database, name, definition, plan, progress, log)
    click.echo(f"Created '{name}' in {database.path}, with {imported.summary}.")
    for remark in imported.remarks:
        click.echo(remark)


COMMANDS = [export, import_data]
