"""Options and steps that several commands share."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from categorylab.datasets.kinds import KINDS
from categorylab.reports.options import AnalysisOptions, Progress

if TYPE_CHECKING:
    from categorylab.store.database import Database

KIND = click.Choice(KINDS)
SEED = click.IntRange(0, 2**63 - 1)
out_folder_option = click.option(
    "--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="Folder to fill."
)
runs_option = click.option(
    "--runs",
    type=click.IntRange(1, 10_000_000),
    help="Simulations per model and condition.  [default: 10000, or fewer for sorting]",
)
cluster_option = click.option(
    "--cluster",
    metavar="ADDRESS",
    envvar="CATEGORYLAB_CLUSTER",
    help="A Dask scheduler to run on.  [default: this machine's cores]",
)
seed_option = click.option(
    "--seed", type=SEED, default=AnalysisOptions.seed, help="Seed of the simulation."
)


def open_database(*, create: bool = False) -> Database:
    from categorylab.settings import load_settings
    from categorylab.store.database import Database

    return Database(load_settings(), create=create)


@contextmanager
def progress_bar() -> Iterator[Progress]:
    import rich.console
    import rich.progress

    console = rich.console.Console(stderr=True)
    with rich.progress.Progress(
        console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("Starting", total=1)
        yield lambda share, doing: bar.update(task, completed=share, description=doing)


def write_report(files: Mapping[str, bytes], out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    # Tables left from another report would pass for this one's. Only what we wrote is removed.
    listing = out / ".categorylab-files"
    earlier = listing.read_text(encoding="utf-8").splitlines() if listing.exists() else []
    for path in list(out.iterdir()):
        if path.name in earlier:
            path.unlink()
    listing.write_text("\n".join(files), encoding="utf-8")
    for name, content in files.items():
        (out / name).write_bytes(content)
    click.echo(f"Wrote {out / 'report.html'}, with its figures and tables.")
