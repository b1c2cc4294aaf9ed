"""2,000 people arrive within a minute and play at human pace, while a researcher works.

Run as `python benchmarks/launch_day.py [--people 2000] [--stored 10000] [--postgres]`. Each person
fetches the pages and files that a browser would, and takes about 6 s over a trial. The researcher
watches the study, exports it and an older one of `--stored` people, and has both analysed.
It fails on any error, or if the cells are out of balance.
"""

import argparse
import re
import statistics
import threading
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import cache
from random import Random
from urllib.parse import urljoin

from big_study import add_participants
from harness import Client, Reply, Researcher, Server, installation, page_config

from categorylab.participation.playing import play
from categorylab.resources import STATIC
from categorylab.studies.catalog import Study
from categorylab.validation import Json

MINUTE = 60


@cache
def with_imports(path: str) -> frozenset[str]:
    source = (STATIC / path.split("/", 3)[3]).read_text(encoding="utf-8")
    names = re.findall(r'^(?:@?import|\}).*"(.+\.(?:js|css))";', source, re.MULTILINE)
    return frozenset([path]).union(*(with_imports(urljoin(path, name)) for name in names))


class Person:
    def __init__(self, port: int, seed: int, pace: float, took: dict[str, list[float]]) -> None:
        self._port, self._random, self._pace, self._took = port, Random(seed), pace, took
        self._cached: set[str] = set()

    def take_part(self, study: Study) -> tuple[float, float]:
        """When they consented and when they finished."""
        self._wait(0, MINUTE)
        self._client = Client(self._port)
        with closing(self._client):
            nonce = page_config(self._load(study.path))["nonce"]
            self._wait(5, 10)
            url = self._call("consent", study.path, {"nonce": nonce}).json()["url"]
            started = time.monotonic()
            self._load(url)

            def send(step: int | None, body: Json) -> Json:
                if step is not None:
                    self._wait(4.5, 7.5)
                path = f"{url}/{'claim' if step is None else f'steps/{step}'}"
                return dict(self._call("responses", path, body).json())

            bot = study.definition.task.stand_in(self._random.getrandbits(63))
            play(send, study.definition, bot)
        return started, time.monotonic()

    def _load(self, path: str) -> Reply:
        page = self._call("pages", path)
        linked = re.findall(r'"(/static/[^"]+)"', page.text)
        # A session's script then imports the task's.
        linked += [each.replace("session.js", "classification.js") for each in linked]
        for file in frozenset().union(*map(with_imports, linked)) - self._cached:
            self._call("files", file)
            self._cached.add(file)
        return page

    def _call(self, kind: str, path: str, body: Json | None = None) -> Reply:
        sent = time.perf_counter()
        reply = self._client.call(path, body)
        self._took[kind].append(1000 * (time.perf_counter() - sent))
        assert reply.status == 200, (kind, reply.status, reply.content)
        return reply

    def _wait(self, shortest: float, longest: float) -> None:
        time.sleep(self._random.uniform(shortest, longest) / self._pace)


def research(server: Server, studies: list[Study], done: threading.Event) -> Counter[str]:
    researcher, work = Researcher(server), Counter[str]()
    while not done.wait(1):
        for study in studies:
            page = f"/studies/{study.name}"
            researcher.get(page).raise_for_status()
            assert researcher.post(f"{page}/analysis", include_incomplete="on").is_redirect
            with researcher.http.stream("GET", f"{page}/data/data.zip") as export:
                work["bytes exported"] += sum(map(len, export.raise_for_status().iter_raw()))
            work["exports"] += 1
    return work


def main(people: int, stored: int, trials: int, pace: float, postgres: bool) -> None:
    took: dict[str, list[float]] = defaultdict(list)
    done = threading.Event()
    with installation(postgres=postgres) as (server, _), ThreadPoolExecutor(people + 1) as pool:
        task = {"blocks": 2, "trials_per_block": trials // 2}
        study, older = server.study(task=task, assignment={"quota": people}), server.study()
        with server.database() as database:
            add_participants(database, older, stored, distinct=100)
        researching = pool.submit(research, server, [older, study], done)
        everyone = [Person(server.port, seed, pace, took) for seed in range(people)]
        try:
            spans = list(pool.map(lambda person: person.take_part(study), everyone))
        finally:
            done.set()
        work, sessions = researching.result(), server.sessions(study)
        assert len(server.trials(study)) == people * study.definition.task.trial_count()
        assert "Traceback" not in server.log.read_text(), server.log.read_text()
    cells = Counter(row["cell"] for row in sessions if row["status"] == "finished")
    sizes = [cells[cell] for cell in study.definition.task.cells()]
    assert sum(sizes) == people
    assert max(sizes) - min(sizes) <= 1, cells
    first_end = min(end for _, end in spans)
    together = sum(start < first_end for start, _ in spans)
    print(
        f"{people:,} finished, {together:,} at once; cells of {min(sizes)}–{max(sizes)}; no errors"
    )
    print(", ".join(f"{count:,} {name}" for name, count in work.items()))
    for kind, times in (took | {"all": [t for each in took.values() for t in each]}).items():
        cuts = statistics.quantiles(times, n=100)
        figures = ", ".join(f"p{share} {cuts[share - 1]:.0f} ms" for share in (50, 95, 99))
        print(f"{kind:<10} {len(times):>7,} requests: {figures}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=2000)
    parser.add_argument("--stored", type=int, default=10_000)
    parser.add_argument("--trials", type=int, default=16)
    parser.add_argument("--pace", type=float, default=1, help="2 is twice a person's speed")
    parser.add_argument("--postgres", action="store_true")
    main(**vars(parser.parse_args()))
