"""Exports a large study and imports it again: time, memory, and how long writers are held up.

The baseline dumps the table of trials with the standard library's sqlite3 and csv alone.
"""

import argparse
import csv
import io
import sqlite3
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from big_study import add_participants

from categorylab.datasets.bundle import open_path
from categorylab.datasets.export import Export
from categorylab.datasets.from_study import read_study
from categorylab.datasets.import_plan import plan_import
from categorylab.datasets.importing import store_import
from categorylab.datasets.psych_ds import stream_zip
from categorylab.settings import Settings
from categorylab.store.database import Connection, Database
from categorylab.studies import catalog, files


class TimedDatabase(Database):
    """Notes how long each write holds the lock."""

    held: list[float]

    @contextmanager
    def write(self) -> Iterator[Connection]:
        started = time.perf_counter()
        with super().write() as connection:
            yield connection
        self.held.append(time.perf_counter() - started)


def report(what: str, work: Callable[[], object]) -> None:
    wall, cpu = time.perf_counter(), time.process_time()
    work()
    print(f"{what}: {time.perf_counter() - wall:.1f} s ({time.process_time() - cpu:.1f} s of CPU)")


def dump(path: Path) -> None:
    with closing(sqlite3.connect(path)) as plain:
        csv.writer(io.StringIO()).writerows(plain.execute("SELECT * FROM classification_trials"))


def main(home: Path, participants: int) -> None:
    definition, archive = files.load("amoeba-structure"), home / "data.zip"
    settings = Settings(home=home, database_url=None)
    with Database(settings, create=True) as database:
        with database.write() as connection:
            study = catalog.create(connection, "large", definition)
        add_participants(database, study, participants, dropped=0)

        def export() -> None:
            with database.read() as connection, archive.open("wb") as file:
                file.writelines(stream_zip(Export(connection, study, "live")))

        print(f"{participants * definition.task.trial_count():,} trials")
        report("Baseline", lambda: dump(home / "categorylab.sqlite"))
        report("Export as a zip", export)
        tracemalloc.start()
        export()
        print(f"  with at most {tracemalloc.get_traced_memory()[1] / 1e6:.0f} MB of Python objects")
        tracemalloc.stop()
        with database.read() as connection:
            report("Read for an analysis", lambda: read_study(connection, study, "live"))

    with TimedDatabase(settings) as timed:
        timed.held = []

        def load() -> None:
            plan = plan_import(open_path(archive), definition)
            store_import(timed, "again", definition, plan, lambda *_: None, lambda *_: None)

        report("Import of the zip", load)
        held = sorted(timed.held)
        middle, longest = held[len(held) // 2] * 1000, held[-1] * 1000
        print(f"  in {len(held)} writes: median {middle:.0f} ms, longest {longest:.0f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--participants", type=int, default=2000)
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder), parser.parse_args().participants)
