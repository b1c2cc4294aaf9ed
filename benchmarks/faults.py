"""Bots play both tasks while the server is killed and replies are lost. Nothing may go missing.

Run as `python benchmarks/faults.py [--bots 200] [--kills 100] [--postgres]`. It fails unless every
acknowledged response is stored exactly once, and every session ends with its own code.
"""

import argparse
import os
import signal
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass, field
from itertools import cycle, islice
from random import Random
from typing import Any

import psutil
from harness import Client, Reply, Server, installation, page_config, wait_until

from categorylab.participation.playing import play
from categorylab.studies.catalog import Study
from categorylab.validation import Json

# Where each type of step is stored, and the time in it, which the bots make unique.
STORED = {
    "trial": ("classification_trials", "rt_ms"),
    "sort": ("sorting_sorts", "sort_ms"),
    "choice": ("sorting_questions", "rt_ms"),
}
PATIENCE_SECONDS = 180


@dataclass
class Session:
    token: str
    code: str = ""
    # The type, step and time of each response that the server acknowledged.
    acknowledged: list[tuple[str, int, float]] = field(default_factory=list)


class BadNetwork:
    """Repeats a request until it is answered, as a browser does, and mistreats some on the way."""

    def __init__(self, port: int, random: Random, harm: Counter[str]) -> None:
        self._port, self._random, self._harm = port, random, harm
        self._held_up: list[tuple[str, Json | None]] = []

    def call(self, path: str, body: Json | None = None) -> Reply:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            with suppress(OSError):
                if (reply := self._attempt(path, body)) and reply.status < 500:
                    return reply
            time.sleep(self._random.uniform(0.2, 1))
        raise TimeoutError("The server stopped answering.")

    def _attempt(self, path: str, body: Json | None) -> Reply | None:
        fate = self._random.choices(
            ["", "replies dropped", "replies delayed", "stale requests"], [85, 5, 5, 5]
        )[0]
        with closing(Client(self._port)) as client:
            if self._held_up and self._random.random() < 0.3:
                client.call(*self._held_up.pop(0))
            client.begin(path, body)
            self._harm[fate] += 1
            if fate == "replies dropped":
                return None
            if fate == "replies delayed":
                time.sleep(self._random.uniform(0.1, 1))
            if fate == "stale requests":
                # It arrives again later, with another answer, which must not replace the first.
                reply = client.reply()
                if body and reply.status == 200 and "rt_ms" in body.get("response", {}):
                    body = body | {"response": body["response"] | {"rt_ms": 1}}
                self._held_up.append((path, body))
                return reply
            return client.reply()


def take_part(network: BadNetwork, study: Study, random: Random, pause: float) -> Session:
    nonce = page_config(network.call(study.path))["nonce"]
    url = network.call(study.path, {"nonce": nonce}).json()["url"]
    session, shown = Session(url.rpartition("/")[2]), {"type": ""}

    def send(step: int | None, body: Json) -> Json:
        time.sleep(random.uniform(0, 2 * pause))
        marked = None
        if step is not None and shown["type"] in STORED:
            marked = (shown["type"], step, random.randrange(10**5, 10**7) / 4)
            body["response"][STORED[shown["type"]][1]] = marked[2]
        reply: Json = network.call(
            f"{url}/{'claim' if step is None else f'steps/{step}'}", body
        ).json()
        session.acknowledged += [marked] if marked else []
        shown.update(reply["next"])
        return reply

    play(send, study.definition, study.definition.task.stand_in(random.getrandbits(63)))
    session.code = shown["code"]
    return session


def do_harm(server: Server, cluster: Any, kills: int, harm: Counter[str]) -> None:
    random = Random(1)
    kinds = ["workers killed", "servers killed", *(["PostgreSQL crashes"] if cluster else [])]
    for kind in islice(cycle(kinds), kills):
        await_responses(server)
        time.sleep(random.uniform(0, 0.5))
        if kind == "servers killed":
            server.kill()
            server.start()
        elif kind == "PostgreSQL crashes":
            cluster.restart(crash=True)
        else:
            children = psutil.Process(server.process.pid).children()
            workers = [child for child in children if "serve" in child.cmdline()]
            os.kill(random.choice(workers).pid, signal.SIGKILL)
        harm[kind] += 1


def await_responses(server: Server) -> None:
    """Only a server that is storing responses can lose one."""
    query = "SELECT coalesce(sum(step), 0) AS steps FROM sessions"
    before = server.sql(query)
    wait_until(lambda: server.sql(query) != before, PATIENCE_SECONDS)


def verify(server: Server, sessions: list[Session]) -> int:
    ended = server.sql("SELECT token, completion_code FROM sessions WHERE status = 'finished'")
    started = server.sql("SELECT count(*) AS people FROM sessions")[0]["people"]
    assert started == len(sessions), "a repeated consent took a second place"
    assert {tuple(row.values()) for row in ended} == {(each.token, each.code) for each in sessions}
    sent = Counter((each.token, *marked) for each in sessions for marked in each.acknowledged)
    stored = Counter(
        (row["token"], kind, row["step"], row[column])
        for kind, (table, column) in STORED.items()
        for row in server.sql(
            f"SELECT s.token, t.step, {column} FROM {table} t JOIN sessions s ON s.id = session_id"
        )
    )
    assert sent == stored, f"lost: {list(sent - stored)[:5]}; extra: {list(stored - sent)[:5]}"
    assert {kind for _, kind, *_ in stored} == set(STORED)
    if not server.database_url:
        assert server.sql("PRAGMA integrity_check") == [{"integrity_check": "ok"}]
    return stored.total()


def main(bots: int, kills: int, postgres: bool) -> None:
    harm: Counter[str] = Counter()
    calm = threading.Event()
    with installation(postgres=postgres) as (server, cluster), ThreadPoolExecutor(bots) as pool:
        roomy = {"quota": 100_000}
        shapes = [{"categories": 2, "items_per_category": 4}]
        studies = [
            server.study(task={"blocks": 2, "trials_per_block": 5}, assignment=roomy),
            server.study("sorting", task={"coherence": [0.8], "shapes": shapes}, assignment=roomy),
        ]

        def keep_playing(seed: int) -> list[Session]:
            random, played = Random(seed), list[Session]()
            network = BadNetwork(server.port, random, harm)
            while not (played and calm.is_set()):
                played.append(take_part(network, studies[seed % 2], random, pause=bots / 400))
            return played

        playing = [pool.submit(keep_playing, seed) for seed in range(bots)]
        try:
            do_harm(server, cluster, kills, harm)
        finally:
            calm.set()
        sessions = [session for bot in playing for session in bot.result()]
        responses = verify(server, sessions)
    print(", ".join(f"{count:,} {kind}" for kind, count in sorted(harm.items()) if kind))
    print(f"All {len(sessions):,} sessions finished; all {responses:,} responses are stored once.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", type=int, default=200)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--postgres", action="store_true")
    main(**vars(parser.parse_args()))
