"""Commands that try a design out before anyone is paid."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from categorylab.cli.common import (
    KIND,
    cluster_option,
    open_database,
    out_folder_option,
    progress_bar,
    seed_option,
    write_report,
)
from categorylab.cli.sources import file_data, is_path
from categorylab.priority import step_back
from categorylab.reports.cluster import on_cluster
from categorylab.reports.planning_options import (
    HOURLY_PAY,
    PowerOptions,
    RecoveryOptions,
    parse_pay,
    parse_sizes,
)

if TYPE_CHECKING:
    from categorylab.datasets.dataset import Dataset
    from categorylab.tasks.interface import Task


@click.command()
@click.argument("design")
@click.option("--lapse", default=RecoveryOptions.lapse, help="Share of responses left to chance.")
@click.option("--participants", type=int, help="In all.  [default: 1800, or 120 for sorting]")
@seed_option
@cluster_option
@out_folder_option
def recover(
    design: str, lapse: float, participants: int | None, seed: int, cluster: str | None, out: Path
) -> None:
    """Find out whether a design can tell the models apart.

    DESIGN is a preset or a .toml study file.
    """
    from categorylab.studies import files

    step_back()
    task, options = files.load(design).task, RecoveryOptions(lapse, participants, seed)
    with progress_bar() as progress, on_cluster(cluster):
        results = task.recovery(Path(design).name, options, progress)
    write_report(results, out)


@click.command()
@click.argument("design")
@click.option("--comparison", help="Which Bayes factor.  [default: interaction, if there is one]")
@click.option("--sizes", help="Study sizes, as 90,180,360.  [default: 5 to 100 per condition]")
@click.option("--repeats", default=PowerOptions.repeats, help="Simulated studies of each size.")
@click.option("--pilot", metavar="NAME|FILE", help="Take models and lapse rates from these people.")
@click.option("--pilot-design", help="The design of a pilot file.  [default: DESIGN]")
@click.option("--kind", type=KIND, help="Which of the pilot's participants.  [default: live]")
@click.option("--pay", help="For each participant, as 2.40.  [default: 12 an hour, or 9 in GBP]")
@click.option(
    "--currency", type=click.Choice(list(HOURLY_PAY), case_sensitive=False), default="USD"
)
@click.option("--fee", default=0.0, help="The platform's fee, as a percentage of pay.")
@seed_option
@cluster_option
@out_folder_option
def power(
    design: str,
    comparison: str | None,
    sizes: str | None,
    repeats: int,
    pilot: str | None,
    pilot_design: str | None,
    kind: str | None,
    pay: str | None,
    currency: str,
    fee: float,
    seed: int,
    cluster: str | None,
    out: Path,
) -> None:
    """Find how many participants a design needs, and the cost.

    It gives the chance of strong evidence at each size. DESIGN is a preset or a .toml study file.
    """
    from categorylab.studies import computing, files

    step_back()
    study = files.load(design)
    options = PowerOptions(
        comparison, parse_sizes(sizes), repeats, parse_pay(pay), currency, fee, seed
    )
    data: tuple[Task, Dataset] | None = None
    if pilot and (pilot_design or is_path(pilot)):
        definition, dataset = file_data(pilot, pilot_design or design, kind)
        data = definition.task, dataset
    elif pilot:
        with open_database() as database:
            data = computing.study_data(database, pilot, kind or "live")
    with progress_bar() as progress, on_cluster(cluster):
        results = study.task.power(Path(design).name, study.minutes, options, data, progress)
    write_report(results, out)


COMMANDS = [recover, power]
