"""Commands that put simulated data into a study and take data out."""

from itertools import count as counter
from pathlib import Path

import click

from categorylab.cli.common import KIND, SEED, open_database, out_folder_option, progress_bar


@click.command()
@click.argument("pilot_link")
@click.option("--count", type=click.IntRange(1, 100_000), default=1, help="How many.")
@click.option("--model", help="A model of the task.  [default: limited, or hbm for sorting]")
@click.option("--at-once", type=click.IntRange(1, 500), default=100, help="Most playing together.")
@click.option("--seed", type=SEED, help="Seed of the bots' own choices.  [default: random]")
def bots(pilot_link: str, count: int, model: str | None, at_once: int, seed: int | None) -> None:
    """Send simulated participants through a study, over HTTP."""
    from categorylab.participation.bots import run_bots

    finished = counter(1)
    with progress_bar() as progress:
        played = run_bots(
            pilot_link,
            count=count,
            model=model and model.lower(),
            seed=seed,
            at_once=at_once,
            done=lambda: progress(next(finished) / count, "Bots playing"),
        )
    click.echo(f"Simulated participants finished: {count} ({played}).")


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
