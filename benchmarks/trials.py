"""Trials stored per second: the server against one that only commits an INSERT.

Run as `python benchmarks/trials.py`. The same load generator drives both, on loopback.
"""

import http.client
import json
import os
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

PARTICIPANTS, AT_ONCE, TRIALS = 64, 16, 100
BASELINES = Path(__file__).parent / "baselines"
CATEGORYLAB = [sys.executable, "-m", "categorylab"]
# One block and no questions, so that step 0 is the instructions and step N is trial N.
DESIGN = f"""
demographics = []
comprehension = []
[task]
type = "classification"
dimensions = [16]
structures = [{{ name = "all", predictiveness = [0.9] }}]
blocks = 1
trials_per_block = {TRIALS}
"""
PAGE = {"page": "benchmark"}
RESPONSE = {"choice": 1, "rt_ms": 812.5, "input": "keyboard", "blank_ms": 1000, "stimulus_px": 620}
TIMING = {"stimulus_ms": 850, "feedback_delay_ms": 38, "feedback_ms": 3000}
Requests = list[tuple[str, dict[str, Any]]]


def call(connection: http.client.HTTPConnection, path: str, body: object = None) -> Any:
    headers = {"Accept": "application/json", "Content-Type": "application/json"}
    content = None if body is None else json.dumps(body).encode()
    connection.request("POST" if content else "GET", path, content, headers)
    reply = connection.getresponse()
    assert reply.status == 200, reply.read()
    return json.load(reply)


@contextmanager
def serving(command: str, folder: str) -> Iterator[int]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    arguments = [sys.executable, "-m", *command.format(port=port).split()]
    quiet: dict[str, Any] = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(arguments, cwd=folder, **quiet) as server:
        try:
            for _ in range(300):
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.1)
            time.sleep(3)  # For every worker to load.
            yield port
        finally:
            server.terminate()


def measure(port: int, sessions: list[Requests]) -> tuple[float, float]:
    """Trials per second, and the 99th percentile of latency in milliseconds."""

    def play(requests: Requests) -> list[float]:
        connection, latencies = http.client.HTTPConnection("127.0.0.1", port), []
        for path, body in requests:
            sent = time.perf_counter()
            call(connection, path, body)
            latencies.append(1000 * (time.perf_counter() - sent))
        connection.close()
        return latencies

    start = time.perf_counter()
    with ThreadPoolExecutor(AT_ONCE) as pool:
        latencies = [latency for own in pool.map(play, sessions) for latency in own]
    return len(latencies) / (time.perf_counter() - start), statistics.quantiles(latencies, n=100)[
        -1
    ]


def submission(trial: int) -> dict[str, Any]:
    timing = TIMING | {"feedback_replayed": False} if trial > 1 else None
    return PAGE | {"response": RESPONSE, "feedback_timing": timing}


def ours(folder: str) -> tuple[float, float]:
    Path(folder, "design.toml").write_text(DESIGN)
    create = [*CATEGORYLAB, "study", "create", "design.toml", "--name", "benchmark"]
    link = subprocess.run(create, cwd=folder, capture_output=True, text=True, check=True).stdout
    pilot = link[link.index("/pilot/") :].strip()
    with serving("categorylab serve --workers 2 --port {port}", folder) as port:
        connection, sessions = http.client.HTTPConnection("127.0.0.1", port), []
        for _ in range(PARTICIPANTS):
            consent = {"nonce": call(connection, pilot)["nonce"], "simulated_model": "random"}
            url = call(connection, pilot, consent)["url"]
            call(connection, f"{url}/claim", PAGE)
            call(connection, f"{url}/steps/0", PAGE | {"response": {}})
            sessions.append([(f"{url}/steps/{n}", submission(n)) for n in range(1, TRIALS + 1)])
        connection.close()
        return measure(port, sessions)


def baseline(folder: str) -> tuple[float, float]:
    subprocess.run([sys.executable, BASELINES / "minimal_server.py"], cwd=folder, check=True)
    with serving(
        "gunicorn -w 2 --threads 4 -b 127.0.0.1:{port} minimal_server:app", folder
    ) as port:
        sessions = [
            [(f"/trials/{person}", {"trial": n} | submission(n)) for n in range(1, TRIALS + 1)]
            for person in range(PARTICIPANTS)
        ]
        return measure(port, sessions)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ |= {"CATEGORYLAB_HOME": scratch, "PYTHONPATH": str(BASELINES.resolve())}
        results = {"baseline": baseline(scratch), "categorylab": ours(scratch)}
    for name, (rate, slowest) in results.items():
        print(f"{name:<12} {rate:,.0f} trials/s, p99 {slowest:.0f} ms")
    (base_rate, base_p99), (rate, p99) = results.values()
    print(f"ratio        {rate / base_rate:.2f}× the rate, {p99 / base_p99:.1f}× the p99")
