"""Simulated participants, who take a study over HTTP as a browser would.

They use http.client: with httpx, a request costs the bot as much as it costs the server.
"""

import json
import ssl
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import cache
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import urlsplit

from categorylab.errors import InputError
from categorylab.participation.playing import draw_bots, play
from categorylab.studies import files
from categorylab.studies.definition import SAVED, Definition
from categorylab.tasks.interface import Bot
from categorylab.validation import Json

_PATIENCE_SECONDS = 60
_TIMEOUT_SECONDS = 30
_HEADERS = {"Accept": "application/json", "Content-Type": "application/json"}
_NO_PILOT_LINK = "That is not a study's pilot link, which looks like http://HOST/pilot/SECRET."


def run_bots(
    link: str,
    *,
    count: int,
    model: str | None,
    seed: int | None,
    at_once: int,
    done: Callable[[], None],
) -> str:
    """Returns the model that was played, which is the task's default unless one is given."""
    definition = _definition_at(link)
    played = model or definition.task.default_model
    bots = draw_bots(definition, played, count, seed)

    def run(bot: Bot) -> None:
        with closing(_Visit(link)) as visit:
            _take_part(visit, definition, bot, played)
        done()

    with ThreadPoolExecutor(at_once) as pool:
        list(pool.map(run, bots))
    return played


@cache
def _certificates() -> ssl.SSLContext:
    """Those that calls to the platforms trust. Loading them is slow."""
    import httpx

    return httpx.create_ssl_context()


class _Visit:
    """One bot's connection to the server, which is opened again whenever it breaks."""

    def __init__(self, link: str) -> None:
        parts = urlsplit(link.strip())
        if parts.scheme not in ("http", "https") or not parts.hostname:
            raise InputError(_NO_PILOT_LINK)
        self.landing = f"{parts.path}?{parts.query}".rstrip("?")
        self._connection = (
            HTTPSConnection(parts.netloc, timeout=_TIMEOUT_SECONDS, context=_certificates())
            if parts.scheme == "https"
            else HTTPConnection(parts.netloc, timeout=_TIMEOUT_SECONDS)
        )

    def ask(self, path: str, body: Json | None = None) -> tuple[int, bytes]:
        content = None if body is None else json.dumps(body).encode()
        self._connection.request("POST" if content else "GET", path, content, _HEADERS)
        reply = self._connection.getresponse()
        return reply.status, reply.read()

    def send(self, path: str, body: Json | None = None) -> Json:
        """Every request can be repeated safely, so keep trying while the server is away."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while True:
            try:
                status, content = self.ask(path, body)
            except (OSError, HTTPException) as error:
                self.close()
                problem = str(error)
            else:
                if 200 <= status < 300:
                    return dict(json.loads(content))
                problem = f"status {status}"
                if status < 500 and status != 429:
                    reason = content.decode(errors="replace")[:300]
                    raise InputError(f"The server refused a bot with {problem}: {reason}")
            if time.monotonic() > deadline:
                raise InputError(f"The server stopped answering ({problem}).")
            time.sleep(0.25)

    def close(self) -> None:
        self._connection.close()


def _definition_at(link: str) -> Definition:
    try:
        with closing(_Visit(link)) as visit:
            fields = json.loads(visit.ask(visit.landing)[1])["definition"]
    except (OSError, HTTPException) as error:
        raise InputError(f"Could not reach that link ({error}). Is the server running?") from None
    except (ValueError, KeyError, TypeError):
        raise InputError(_NO_PILOT_LINK) from None
    return files.validate(fields, "The server's study", SAVED)


def _take_part(visit: _Visit, study: Definition, bot: Bot, model: str) -> None:
    consent = {"nonce": visit.send(visit.landing)["nonce"], "simulated_model": model}
    session = urlsplit(visit.send(visit.landing, consent)["url"]).path

    def send(step: int | None, body: Json) -> Json:
        return visit.send(f"{session}/{'claim' if step is None else f'steps/{step}'}", body)

    play(send, study, bot)
