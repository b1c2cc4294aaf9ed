"""Trials stored per second: the server against one that only commits an INSERT.

Run as `python benchmarks/trials.py [--stored 10000] [--postgres]`. The same load generator drives
both, in turns, on loopback. The trials go to a live study that already holds `--stored` people's.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from typing import Any

from baseline import BASELINES
from big_study import add_participants
from harness import Client, Server, free_port, installation, page_config, wait_until

ROUNDS, PARTICIPANTS, AT_ONCE, TRIALS = 5, 48, 16, 100
PAGE = {"page": "benchmark"}
RESPONSE = {"choice": 1, "rt_ms": 812.5, "input": "keyboard", "blank_ms": 1000, "stimulus_px": 620}
TIMING = {"stimulus_ms": 850, "feedback_delay_ms": 38, "feedback_ms": 3000}
Requests = list[tuple[str, dict[str, Any]]]


def submission(trial: int) -> dict[str, Any]:
    timing = TIMING | {"feedback_replayed": False} if trial > 1 else None
    return PAGE | {"response": RESPONSE, "feedback_timing": timing}


def measure(port: int, sessions: list[Requests]) -> tuple[float, float]:
    """Trials per second, and the 99th percentile of latency in milliseconds."""

    def play(requests: Requests) -> list[float]:
        latencies = []
        with closing(Client(port)) as client:
            for path, body in requests:
                sent = time.perf_counter()
                client.call(path, body).json()
                latencies.append(1000 * (time.perf_counter() - sent))
        return latencies

    start = time.perf_counter()
    with ThreadPoolExecutor(AT_ONCE) as pool:
        latencies = [latency for own in pool.map(play, sessions) for latency in own]
    rate = len(latencies) / (time.perf_counter() - start)
    return rate, statistics.quantiles(latencies, n=100)[-1]


@contextmanager
def minimal_server() -> Iterator[int]:
    port = free_port()
    serve = (
        f"-m gunicorn -w 2 --threads 4 -b 127.0.0.1:{port} --log-level error --no-control-socket"
    )
    command = [sys.executable, *serve.split(), f"--pythonpath={BASELINES}", "minimal_server:app"]

    def answers() -> bool:
        with suppress(OSError), closing(Client(port)) as client:
            return client.call("/").status == 404
        return False

    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([sys.executable, BASELINES / "minimal_server.py"], cwd=folder, check=True)
        with subprocess.Popen(command, cwd=folder) as server:
            try:
                wait_until(answers)
                yield port
            finally:
                server.terminate()


def at_first_trial(server: Server, link: str) -> Requests:
    with closing(Client(server.port)) as client:
        url = client.call(link, {"nonce": page_config(client.call(link))["nonce"]}).json()["url"]
        client.call(f"{url}/claim", PAGE).json()
        client.call(f"{url}/steps/0", PAGE | {"response": {}}).json()
    return [(f"{url}/steps/{n}", submission(n)) for n in range(1, TRIALS + 1)]


def main(stored: int, postgres: bool) -> None:
    with installation(postgres=postgres) as (server, _), minimal_server() as minimal:
        # One block and no questions, so that step 0 is the instructions and step N is trial N.
        task = {"dimensions": [16], "blocks": 1, "trials_per_block": TRIALS}
        study = server.study(
            task=task, assignment={"quota": 9999}, demographics=[], comprehension=[]
        )
        if stored:
            with server.database() as database:
                add_participants(database, study, stored, distinct=100, dropped=0)
        print(server.sql("SELECT count(*) AS trials FROM classification_trials")[0], "stored")
        rounds = []
        for turn in range(ROUNDS):
            plain = [
                [(f"/trials/{turn}-{who}", {"trial": n} | submission(n)) for n in range(TRIALS)]
                for who in range(PARTICIPANTS)
            ]
            ours = [at_first_trial(server, study.path) for _ in range(PARTICIPANTS)]
            rounds.append((*measure(minimal, plain), *measure(server.port, ours)))
    base_rate, base_p99, rate, p99 = map(statistics.median, zip(*rounds, strict=True))
    print(f"baseline     {base_rate:,.0f} trials/s, p99 {base_p99:.0f} ms")
    print(f"categorylab  {rate:,.0f} trials/s, p99 {p99:.0f} ms")
    print(f"ratio        {rate / base_rate:.2f}× the rate, {p99 / base_p99:.1f}× the p99")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stored", type=int, default=10_000)
    parser.add_argument("--postgres", action="store_true")
    main(**vars(parser.parse_args()))
