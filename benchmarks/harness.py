"""What the server's benchmarks share: the tests' real server and database, and a light client."""

import http.client
import json
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import brotli

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from browser_participant import BrowserParticipant
from http_participant import page_config
from http_researcher import Researcher
from live_server import Server, wait_until
from postgres import Postgres, free_port
from slow_network import SlowNetwork

__all__ = [
    "BrowserParticipant",
    "Postgres",
    "Researcher",
    "Server",
    "SlowNetwork",
    "free_port",
    "page_config",
    "wait_until",
]

BASELINES = Path(__file__).parent / "baselines"


@contextmanager
def installation(*, postgres: bool = False) -> Iterator[tuple[Server, Postgres | None]]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        cluster = stack.enter_context(Postgres()) if postgres else None
        url = cluster.new_database() if cluster else ""
        yield stack.enter_context(Server(folder, CATEGORYLAB_DATABASE_URL=url)), cluster


class Client(http.client.HTTPConnection):
    """One kept-alive connection. Far lighter than httpx, so the server gets the cores."""

    def __init__(self, port: int) -> None:
        super().__init__("127.0.0.1", port, timeout=30)

    def begin(self, path: str, body: object = None) -> None:
        headers = {"Accept-Encoding": "br", "Content-Type": "application/json"}
        content = None if body is None else json.dumps(body).encode()
        self.request("POST" if content else "GET", path, content, headers)

    def call(self, path: str, body: object = None) -> "Reply":
        self.begin(path, body)
        return Reply(self.getresponse())


class Reply:
    def __init__(self, response: http.client.HTTPResponse) -> None:
        self.status, self.content = response.status, response.read()
        self._is_compressed = response.getheader("Content-Encoding") == "br"

    @property
    def text(self) -> str:
        assert self.status == 200, (self.status, self.content)
        return str(
            brotli.decompress(self.content) if self._is_compressed else self.content, "utf-8"
        )

    def json(self) -> Any:
        return json.loads(self.text)
