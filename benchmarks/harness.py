"""What the server's benchmarks share: the tests' real server and database, and a light client."""

import json
import socket
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import brotli

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from browser_participant import BrowserParticipant
from http_participant import page_config
from http_researcher import Researcher
from live_server import Server, wait_until
from paid_study import sealed_in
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
    "sealed_in",
    "wait_until",
]


@contextmanager
def installation(*, postgres: bool = False) -> Iterator[tuple[Server, Postgres | None]]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        cluster = stack.enter_context(Postgres()) if postgres else None
        url = cluster.new_database() if cluster else ""
        yield stack.enter_context(Server(folder, CATEGORYLAB_DATABASE_URL=url)), cluster


class Reply(NamedTuple):
    status: int
    content: bytes
    is_compressed: bool

    @property
    def text(self) -> str:
        assert self.status == 200, (self.status, self.content)
        return str(brotli.decompress(self.content) if self.is_compressed else self.content, "utf-8")

    def json(self) -> Any:
        return json.loads(self.text)


class Client:
    """One kept-alive connection. With http.client, the load would take a quarter of the cores."""

    def __init__(self, port: int) -> None:
        self._socket = socket.create_connection(("127.0.0.1", port), timeout=30)

    def begin(self, path: str, body: object = None) -> None:
        content = "" if body is None else json.dumps(body)
        self._socket.sendall(
            f"{'POST' if content else 'GET'} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            "Accept-Encoding: br\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(content)}\r\n\r\n{content}".encode()
        )

    def reply(self) -> Reply:
        received = b""
        while chunk := self._socket.recv(65_536):
            received += chunk
            head, ended, content = received.partition(b"\r\n\r\n")
            if ended and len(content) == int(head.split(b"Content-Length: ")[1].split()[0]):
                return Reply(int(head.split()[1]), content, b"Content-Encoding: br" in head)
        raise ConnectionError("The server hung up.")

    def call(self, path: str, body: object = None) -> Reply:
        self.begin(path, body)
        return self.reply()

    def close(self) -> None:
        self._socket.close()
