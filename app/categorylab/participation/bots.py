"""Simulated participants, who take a study over HTTP as a browser would."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urljoin

import httpx

from categorylab.errors import InputError
from categorylab.participation.playing import draw_bots, play
from categorylab.studies import files
from categorylab.studies.definition import Definition
from categorylab.tasks.interface import Bot
from categorylab.validation import Json

_PATIENCE_SECONDS = 60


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
    # Loading certificates is slow, so the bots' clients share one context.
    tls = httpx.create_ssl_context()

    def client() -> httpx.Client:
        return httpx.Client(verify=tls, timeout=30, headers={"Accept": "application/json"})

    with client() as first:
        definition = _definition_at(first, link)
    played = model or definition.task.default_model
    bots = draw_bots(definition, played, count, seed)

    def run(bot: Bot) -> None:
        with client() as own:
            _take_part(own, link, definition, bot, played)
        done()

    with ThreadPoolExecutor(at_once) as pool:
        list(pool.map(run, bots))
    return played


def _definition_at(client: httpx.Client, link: str) -> Definition:
    try:
        fields = client.get(link).raise_for_status().json()["definition"]
    except (httpx.TransportError, httpx.InvalidURL) as error:
        raise InputError(f"Could not reach that link ({error}). Is the server running?") from None
    except (httpx.HTTPStatusError, ValueError, KeyError):
        raise InputError(
            "That is not a study's pilot link, which looks like http://HOST/pilot/SECRET."
        ) from None
    return files.validate(fields, "The server's study")


def _take_part(client: httpx.Client, link: str, study: Definition, bot: Bot, model: str) -> None:
    consent = {"nonce": _send(client, link)["nonce"], "simulated_model": model}
    session = urljoin(link, _send(client, link, consent)["url"])

    def send(step: int | None, body: Json) -> Json:
        return _send(client, f"{session}/{'claim' if step is None else f'steps/{step}'}", body)

    play(send, study, bot)


def _send(client: httpx.Client, url: str, body: Json | None = None) -> Json:
    """Every request can be repeated safely, so keep trying while the server is away."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            reply = client.get(url) if body is None else client.post(url, json=body)
        except httpx.TransportError as error:
            problem = str(error)
        else:
            if reply.is_success:
                return dict(reply.json())
            problem = f"status {reply.status_code}"
            if reply.status_code < 500 and reply.status_code != 429:
                raise InputError(f"The server refused a bot with {problem}: {reply.text[:300]}")
        if time.monotonic() > deadline:
            raise InputError(f"The server stopped answering ({problem}).")
        time.sleep(0.25)
