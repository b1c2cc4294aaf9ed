"""The command that sends simulated participants through a study."""

from itertools import count as counter

import click

from categorylab.cli.common import SEED, open_database, progress_bar
from categorylab.cli.server import public_address


@click.command()
@click.argument("study", metavar="NAME|PILOT_LINK")
@click.option("--count", type=click.IntRange(1, 100_000), default=1, help="How many.")
@click.option("--model", help="A model of the task.  [default: limited, or hbm for sorting]")
@click.option("--at-once", type=click.IntRange(1, 500), default=100, help="Most playing together.")
@click.option("--seed", type=SEED, help="Seed of the bots' own choices.  [default: random]")
def bots(study: str, count: int, model: str | None, at_once: int, seed: int | None) -> None:
    """Send simulated participants through a study, over HTTP."""
    from categorylab.participation.bots import run_bots

    # A study's name holds no slash.
    pilot_link = study if "/" in study else _pilot_link(study)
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


def _pilot_link(name: str) -> str:
    from categorylab.studies import catalog

    with open_database() as database, database.read() as connection:
        return public_address(connection) + catalog.named(connection, name).pilot_path


COMMANDS = [bots]
