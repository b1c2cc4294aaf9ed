"""How a bot gets through a session, whether over HTTP or on the server itself."""

import secrets
from collections.abc import Callable, Generator
from random import Random

from categorylab.studies.definition import Definition
from categorylab.tasks.interface import Bot
from categorylab.validation import Json

# Takes the step that is answered, or None for the claim, and the request's body. Gives the reply.
Send = Callable[[int | None, Json], Json]
Request = tuple[int | None, Json]
# Yields what `Send` takes, and is sent the reply.
Requests = Generator[Request, Json, None]


def draw_bots(definition: Definition, model: str, count: int, seed: int | None) -> list[Bot]:
    random = Random(seed)
    return [definition.task.bot(model, random.getrandbits(63)) for _ in range(count)]


def play(
    send: Send,
    definition: Definition,
    bot: Bot,
    *,
    until: int | None = None,
    understands: bool = True,
) -> None:
    """Respond to every step, or to those before `until`."""
    session = requests(definition, bot, until=until, understands=understands)
    request: Request | None = next(session)
    while request:
        request = following(session, send(*request))


def requests(
    definition: Definition, bot: Bot, *, until: int | None = None, understands: bool = True
) -> Requests:
    page = secrets.token_urlsafe(12)
    view = (yield None, {"page": page})["next"]
    while view["type"] not in ("finished", "screened_out") and view["step"] != until:
        response = _response(view, definition, bot, understands)
        reply = yield view["step"], {"page": page, "response": response}
        if reply["feedback"]:
            bot.learn(reply["feedback"])
        view = reply["next"]


def following(session: Requests, reply: Json) -> Request | None:
    """None once the bot has finished."""
    try:
        return session.send(reply)
    except StopIteration:
        return None


def _response(view: Json, definition: Definition, bot: Bot, understands: bool) -> Json:
    match view["type"]:
        case "instructions":
            return {}
        case "comprehension":
            checks = definition.checks
            return {"answers": {c.name: c.right if understands else c.wrong[0] for c in checks}}
        case "questions":
            required = [question for question in view["questions"] if question["required"]]
            return {"answers": {question["name"]: _filler(question) for question in required}}
    return bot.respond(view)


def _filler(question: Json) -> str:
    if question["type"] == "number":
        return str(question["minimum"])
    return str(question["options"][0]) if question["options"] else "simulated"
