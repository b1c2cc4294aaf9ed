"""Commands that run the models."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from categorylab.cli.common import (
    KIND,
    open_database,
    out_folder_option,
    progress_bar,
    runs_option,
    seed_option,
)
from categorylab.errors import InputError
from categorylab.reports.options import AnalysisOptions

if TYPE_CHECKING:
    from categorylab.datasets.dataset import Dataset
    from categorylab.tasks.interface import Task


@click.command()
@click.argument("design")
@runs_option
@seed_option
@click.option(
    "--out", required=True, type=click.Path(dir_okay=False, path_type=Path), help="CSV to write."
)
def simulate(design: str, runs: int, seed: int, out: Path) -> None:
    """Write the models' learning curves for a preset or a .toml file."""
    from categorylab.studies import files

    task = files.load(design).task
    out.parent.mkdir(parents=True, exist_ok=True)
    task.simulate(runs, seed).to_csv(out, index=False)
    click.echo(f"Wrote {out}")


@click.command()
@click.argument("source", metavar="NAME|FILE")
@click.option("--design", help="For a file: the preset or .toml file that it was collected with.")
@click.option("--kind", type=KIND, help="Which participants.  [default: live, for a study]")
@click.option("--include-incomplete", is_flag=True, help="Keep those who stopped early.")
@runs_option
@seed_option
@out_folder_option
def analyze(
    source: str,
    design: str | None,
    kind: str | None,
    include_incomplete: bool,
    runs: int,
    seed: int,
    out: Path,
) -> None:
    """Fit the models to a study, or to a file of trials or block accuracies."""
    with progress_bar() as progress:
        progress(0, "Reading the data")
        # A study's name holds no dot or slash.
        if design is not None or "." in source or Path(source).name != source:
            task, dataset = _from_file(Path(source), design, kind)
        else:
            task, dataset = _from_study(source, kind or "live")
        results = task.report(dataset, AnalysisOptions(include_incomplete, runs, seed), progress)
    out.mkdir(parents=True, exist_ok=True)
    for name, content in results.items():
        (out / name).write_bytes(content)
    click.echo(f"Wrote {out / 'report.html'}, with its figures and tables.")


def _from_file(path: Path, design: str | None, kind: str | None) -> tuple[Task, Dataset]:
    from categorylab.studies import files

    if not path.is_file():
        raise InputError(f"There is no file {path}. To analyse a study, give its name alone.")
    if design is None:
        raise InputError(f"Add --design: a .toml file or a preset ({', '.join(files.PRESETS)}).")
    task = files.load(design).task
    return task, task.read(path).of_kind(kind)


def _from_study(name: str, kind: str) -> tuple[Task, Dataset]:
    from categorylab.datasets.from_study import read_study
    from categorylab.studies import catalog
    from categorylab.studies.tallies import require_participants

    with open_database() as database, database.read() as connection:
        study = catalog.named(connection, name)
        require_participants(connection, study, kind)
        return study.definition.task, read_study(connection, study, kind)
