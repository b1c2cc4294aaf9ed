"""Simulated participants, who take a study over HTTP as a browser would."""

import secrets
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from random import Random
from urllib.parse import urljoin

import httpx

from categorylab.errors import InputError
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
    random = Random(seed)
    bots = [definition.task.bot(played, random.getrandbits(63)) for _ in range(count)]

    def play(bot: Bot) -> None:
        with client() as own:
            _take_part(own, link, definition, bot, played)
        done()

    with ThreadPoolExecutor(at_once) as pool:
        list(pool.map(play, bots))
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
    page = secrets.token_urlsafe(12)
    view = _send(client, f"{session}/claim", {"page": page})["next"]
    while view["type"] != "finished":
        submission = {"page": page, "response": _response(view, study, bot)}
        reply = _send(client, f"{session}/steps/{view['step']}", submission)
        if reply["feedback"]:
            bot.learn(reply["feedback"])
        view = reply["next"]


def _response(view: Json, study: Definition, bot: Bot) -> Json:
    match view["type"]:
        case "instructions":
            return {}
        case "comprehension":
            return {"answers": {check.name: check.right for check in study.checks}}
        case "questions":
            required = [question for question in view["questions"] if question["required"]]
            return {"answers": {question["name"]: _filler(question) for question in required}}
    return bot.respond(view)


def _filler(question: Json) -> str:
    if question["type"] == "number":
        return str(question["minimum"])
    return str(question["options"][0]) if question["options"] else "simulated"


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
