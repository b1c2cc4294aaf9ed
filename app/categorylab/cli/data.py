"""Commands that take data into and out of a study."""

from pathlib import Path

import click

from categorylab.cli.common import KIND, open_database, out_folder_option


@click.command()
@click.argument("name")
@out_folder_option
@click.option("--kind", type=KIND, default="live", help="Which participants.")
def export(name: str, out: Path, kind: str) -> None:
    """Write a study's data as tidy CSV, with a codebook and the design."""
    from categorylab.datasets.export import file_names, stream_file
    from categorylab.studies import catalog
    from categorylab.studies.tallies import require_participants

    # One snapshot for all files, so that they agree while data is still coming in.
    with open_database() as database, database.read() as connection:
        study = catalog.named(connection, name)
        require_participants(connection, study, kind)
        out.mkdir(parents=True, exist_ok=True)
        for file_name in file_names(study):
            with (out / file_name).open("wb") as file:
                file.writelines(stream_file(connection, study, kind, file_name))
    click.echo(f"Exported the {kind} participants of '{name}' from {database.path} to {out}")


COMMANDS = [export]
