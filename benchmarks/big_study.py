"""Fills a study with simulated learners, straight through the store.

They count as live participants, so that every page has its real work to do, and each is marked
with the model that played it.
"""

import secrets
import time
from collections import defaultdict
from collections.abc import Sequence
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from joblib import Parallel, delayed

from categorylab import __version__
from categorylab.participation import progress, steps
from categorylab.payments import dues
from categorylab.quality.assessment import assess
from categorylab.store import identities, responses, sessions
from categorylab.store.database import Connection, Database
from categorylab.studies.catalog import Study, stored_definition
from categorylab.studies.definition import Definition
from categorylab.validation import Json

# Beta parameters: a mean of 0.22 and a long tail, much as real participants' fits have.
_LAPSES = (1.5, 5.5)
_FEW = 200
_DAY = 86_400


class _Played(NamedTuple):
    plan: Json
    session: Json
    rows: dict[str, list[Json]]


def add_participants(
    database: Database,
    study: Study,
    count: int,
    *,
    models: Sequence[str] = (),
    distinct: int | None = None,
    dropped: float = 0.1,
    seed: int = 1,
) -> None:
    """Adds `count`, spread over the cells. The share `dropped` of them left on the way.

    Each has stimuli and answers of their own, unless only `distinct` are to be played and repeated.
    """
    random, task = Random(seed), study.definition.task
    design, models = study.definition.model_dump_json(), models or list(task.models())
    cells = list(islice(cycle(task.cells()), min(count, distinct or count)))
    leavers = random.sample(range(len(cells)), round(len(cells) * dropped))
    people = Parallel(1 if len(cells) <= _FEW else -1, return_as="generator")(
        delayed(_play)(design, cell, random.choice(models), index in leavers, random.random())
        for index, cell in enumerate(cells)
    )
    with database.write() as connection:
        for index, person in enumerate(islice(cycle(people), count) if distinct else people):
            _store(connection, study, person, time.time() - 2 * _DAY + _DAY * index / count)


def _play(design: str, cell: str, model: str, leaves: bool, seed: float) -> _Played:
    random, definition = Random(seed), stored_definition(design)
    task, plan = definition.task, steps.draw_plan(definition, cell, random)
    bot, lapse = task.bot(model, random.getrandbits(63)), random.betavariate(*_LAPSES)
    wanted = random.randrange(task.trial_count()) if leaves else task.trial_count()
    rows = defaultdict(list, answers=_answers(definition, plan, random))
    index, trials, tally = plan["task_start"], 0, Json()
    while trials < wanted:
        step = plan["steps"][index]
        response = bot.respond(
            {"type": step["type"]} | task.show(step, plan["setup"], tally, False)
        )
        if "choice" in response and random.random() < lapse:
            response["choice"] = random.randrange(2)
        outcome = task.score(step, plan["setup"], tally, False, response)
        if outcome.feedback:
            bot.learn(outcome.feedback)
        for table, added in outcome.rows.items():
            rows[table] += [row | {"step": index, "received_at": time.time()} for row in added]
        index, trials, tally = index + 1, trials + outcome.ends_trial, outcome.tally
    session = {
        "cell": cell,
        "simulated_model": model,
        "status": "active" if leaves else "finished",
        "task_done": not leaves,
        "step": index if leaves else len(plan["steps"]) - 1,
        "trials": trials,
        "tally": tally,
    }
    return _Played(plan, session, rows)


def _answers(definition: Definition, plan: Json, random: Random) -> list[Json]:
    """To the demographic questions that have options, and to the checks, passed at once."""
    first = {step["type"]: index for index, step in reversed(list(enumerate(plan["steps"])))}
    given = [
        (first["questions"], "demographics", each.name, random.choice(each.options), None)
        for each in definition.questions("demographics")
        if each.options
    ]
    checks = [
        (first["comprehension"], "comprehension", c.name, c.right, True) for c in definition.checks
    ]
    names = ("step", "section", "question", "answer", "correct")
    return [dict(zip(names, each, strict=True), attempt=1) for each in (*given, *checks)]


def _store(connection: Connection, study: Study, person: _Played, start: float) -> None:
    definition, token = study.definition, secrets.token_urlsafe(24)
    end = start + 60 * definition.minutes * Random(start).lognormvariate(0, 0.2)
    session_id = sessions.add(
        connection,
        study.id,
        "live",
        person.plan,
        token=token,
        nonce=secrets.token_urlsafe(16),
        software_version=__version__,
        texts_version=definition.texts_version,
        started_at=start,
        last_seen_at=end,
        place_until=end,
        over_quota=False,
        **person.session,
        **(progress.completion(end) if person.session["task_done"] else {}),
    )
    for table, rows in person.rows.items():
        responses.add(connection, table, *(row | {"session_id": session_id} for row in rows))
    stored = progress.find(connection, token)[0]._asdict()
    assess(connection, definition, stored)
    if definition.pay.amount:
        ids = (secrets.token_hex(12), secrets.token_hex(12))
        identities.add(connection, session_id, "prolific", *ids)
        if stored["task_done"]:
            dues.record(connection, definition, stored)
