"""Times backing up, restoring and moving a large database, and how long trials wait meanwhile.

Run as `python benchmarks/backups.py [--participants 10000]`. Each has 100 trials.
"""

import argparse
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from big_study import add_participants
from harness import Postgres, Server, installation

from categorylab.store import installation as values

COUNT = "SELECT count(*) AS trials FROM classification_trials"


def timed(name: str, work: Callable[[], object]) -> None:
    start = time.perf_counter()
    work()
    print(f"{name}: {time.perf_counter() - start:.1f} s")


def while_writing(server: Server, name: str, work: Callable[[], object]) -> None:
    """A trial waits for the database exactly as these writes do."""
    longest = 0.0
    with server.database() as database, ThreadPoolExecutor() as pool:
        doing = pool.submit(timed, name, work)
        while not doing.done():
            start = time.perf_counter()
            with database.write() as connection:
                values.put(connection, "benchmark", repr(start))
            longest = max(longest, time.perf_counter() - start)
            time.sleep(0.01)
        doing.result()
    print(f"  longest write meanwhile: {1000 * longest:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--participants", type=int, default=10_000)
    participants = parser.parse_args().participants
    with installation() as (server, _), Postgres() as postgres:
        file = server.home.parent / "backup.sqlite"
        back_up = partial(server.run, "backup", file, "--replace")
        with server.database() as database:
            add_participants(database, server.study(), participants, dropped=0)
            while_writing(server, "Scrub in a lull", database.scrub)
        stored = server.sql(COUNT)
        while_writing(server, "Backup of SQLite", back_up)
        print(f"{stored[0]['trials']:,} trials, in {file.stat().st_size / 1e6:.0f} MB")
        server.kill()
        timed("Restore to SQLite", partial(server.run, "restore", file, "--replace"))

        moved = Server(server.home.parent, CATEGORYLAB_DATABASE_URL=postgres.new_database())
        timed("Move to PostgreSQL", partial(moved.run, "move-to-postgres"))
        with moved:
            assert moved.sql(COUNT) == stored
            while_writing(moved, "Backup of PostgreSQL", partial(moved.run, *back_up.args))


if __name__ == "__main__":
    main()
