"""Commands that run the models."""

from dataclasses import replace
from pathlib import Path

import click

from categorylab.cli.common import (
    KIND,
    cluster_option,
    open_database,
    out_folder_option,
    progress_bar,
    runs_option,
    seed_option,
    write_report,
)
from categorylab.cli.sources import file_data, is_path, usual_kind
from categorylab.priority import step_back
from categorylab.reports.cluster import on_cluster
from categorylab.reports.options import AnalysisOptions


@click.command()
@click.argument("design")
@runs_option
@seed_option
@click.option(
    "--out", required=True, type=click.Path(dir_okay=False, path_type=Path), help="CSV to write."
)
def simulate(design: str, runs: int | None, seed: int, out: Path) -> None:
    """Write the models' predictions for a design.

    DESIGN is a preset or a .toml study file.
    """
    from categorylab.studies import files

    step_back()
    task = files.load(design).task
    out.parent.mkdir(parents=True, exist_ok=True)
    with progress_bar() as progress:
        task.simulate(runs, seed, progress).to_csv(out, index=False)
    click.echo(f"Wrote {out}")


@click.command()
@click.argument("source", metavar="NAME|FILE")
@click.option("--design", help="For a file: the preset or .toml file that it was collected with.")
@click.option("--kind", type=KIND, help="Which participants.  [default: live, or else imported]")
@click.option("--include-incomplete", is_flag=True, help="Keep those who stopped early.")
@click.option(
    "--lapse-prior",
    type=float,
    nargs=2,
    default=AnalysisOptions.lapse_prior,
    metavar="A B",
    help="The Beta prior on each participant's lapse rate.",
)
@runs_option
@seed_option
@cluster_option
@out_folder_option
def analyze(
    source: str,
    design: str | None,
    kind: str | None,
    include_incomplete: bool,
    lapse_prior: tuple[float, float],
    runs: int | None,
    seed: int,
    cluster: str | None,
    out: Path,
) -> None:
    """Fit the models, and write a report.

    Give a study's NAME, or a FILE: an export, or a table of trials or block accuracies.
    """
    step_back()
    options = AnalysisOptions(include_incomplete, runs or AnalysisOptions.runs, seed, lapse_prior)
    with progress_bar() as progress, on_cluster(cluster):
        progress(0, "Reading the data")
        if design is not None or is_path(source):
            definition, dataset = file_data(source, design, kind)
            options = replace(options, definition=definition)
            results = definition.task.report(dataset, options, progress)
        else:
            from categorylab.studies import catalog, computing

            with open_database() as database:
                with database.read() as connection:
                    study = catalog.named(connection, source)
                    kind = kind or usual_kind(connection, study)
                results = computing.analyse(database, study, kind, options, progress)
    write_report(results, out)


COMMANDS = [simulate, analyze]
