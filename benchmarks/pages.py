"""Every dashboard page on a small study, and again beside and inside a huge one.

Run as `python benchmarks/pages.py [--people 10500] [--small 100]`. It walks the application's
routes, so a new page is measured without being listed. Times are the median CPU time of a request,
in this process, on SQLite. The three cases take turns, so that they meet the same noise.
"""

import argparse
import re
import secrets
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from statistics import median

import sqlalchemy as sa
from big_study import add_participants
from flask import Flask
from flask.testing import FlaskClient
from werkzeug.security import generate_password_hash

from categorylab.payments import dues
from categorylab.recruiters import setups
from categorylab.recruiters.prolific import Prolific
from categorylab.settings import Settings
from categorylab.store import identities, jobs, researchers
from categorylab.store.database import Connection, Database
from categorylab.store.tables.sessions import sessions
from categorylab.store.tables.tasks import classification_trials
from categorylab.studies import catalog, files
from categorylab.studies.catalog import Study
from categorylab.web.app import create_app

TARGET = 3
_TABLE_VIEWS = (
    "sort=duration&order=ascending",
    "sort=trials",
    "page=100",
    "search=7",
    "search=single",
    "search=5f3a",
    "status=dropped",
    "excluded=yes",
    "flag=any",
)


def add_study(database: Database, name: str, people: int) -> Study:
    """An open, paid study on Prolific, with an analysis stored."""
    fields = files.load("amoeba-structure").model_dump()
    fields["pay"] |= {"amount": 240, "bonus_amount": 1, "bonus_cap": 100}
    fields["assignment"]["quota"] = people
    with database.write() as connection:
        study = catalog.create(connection, name, files.validate(fields, name))
        catalog.set_status(connection, study, "open")
        setups.save(connection, study.id, Prolific.model_validate(Prolific.stand_ins), "benchmark")
    add_participants(database, study, people)
    with database.write() as connection:
        for session in connection.execute(sa.select(sessions).filter_by(study_id=study.id)).all():
            ids = (secrets.token_hex(12), secrets.token_hex(12))
            identities.add(connection, session.id, "prolific", *ids)
            if session.status == "finished":
                dues.record(connection, study.definition, session._asdict())
        _store_blank_fits(connection, study, people)
    return study


def _store_blank_fits(connection: Connection, study: Study, people: int) -> None:
    """As long as real ones, which would take minutes to fit. A participant's page reads them."""
    lines = ["participant,model,log_evidence,probability,lapse,rest"] + [
        f"{person},{model},-60.0001,0.250001,0.100001,{'0' * 30}"
        for person in range(1, people + 1)
        for model in study.definition.task.models()
    ]
    jobs.enqueue(connection, "analysis", study.id, "live", {})
    job = jobs.latest(connection, "analysis", study.id, "live")
    assert job is not None
    jobs.take(connection, job.id, "benchmark")
    jobs.finish(connection, job, {"trial-fit.csv": "\n".join(lines).encode()})


def log_in(app: Flask) -> FlaskClient:
    email, password = f"{secrets.token_hex(4)}@example.org", secrets.token_hex(16)
    with app.extensions["database"].write() as connection:
        researchers.add(
            connection,
            email=email,
            password_hash=generate_password_hash(password),
            login_key=secrets.token_hex(16),
            is_admin=True,
        )
    client = app.test_client()
    token = re.findall(r'name="csrf_token"[^>]* value="([^"]+)"', client.get("/login").text)[0]
    client.post("/login", data={"email": email, "password": password, "csrf_token": token})
    assert is_page(client, "/"), "could not log in"
    return client


def paths(app: Flask, study: Study) -> Iterator[tuple[str, str | None]]:
    """Each dashboard route, and its path if it takes nothing but what a study has."""
    with app.extensions["database"].read() as connection:
        finisher = sa.select(sessions.c.participant).filter_by(study_id=study.id, status="finished")
        number = connection.scalar(finisher.filter_by(cell="all/16/timer").limit(1))
    known = {"name": study.name, "number": number, "texts_version": study.definition.texts_version}
    for rule in app.url_map.iter_rules():
        view = app.view_functions[rule.endpoint]
        if ".dashboard." not in view.__module__ or "GET" not in (rule.methods or ()):
            continue
        if rule.arguments - known.keys():
            yield rule.endpoint, None
            continue
        values = known if "/participants/" in rule.rule else known | {"number": 1}
        path = app.url_map.bind("").build(rule.endpoint, {a: values[a] for a in rule.arguments})
        yield rule.endpoint, path
        if rule.endpoint == "participants.table":
            yield from ((f"  {view}", f"{path}?{view}") for view in _TABLE_VIEWS)


def is_page(client: FlaskClient, path: str) -> bool:
    with client.get(path) as reply:
        assert reply.status_code < 500, f"{path} failed"
        return reply.status_code == 200 and reply.mimetype == "text/html"


def milliseconds(client: FlaskClient, path: str) -> float:
    start = time.process_time()
    reply = client.get(path, buffered=True)
    assert reply.status_code == 200
    return 1000 * (time.process_time() - start)


def main(people: int, small: int, repeats: int, folder: Path) -> None:
    alone, crowded = (create_app(Settings(home=folder / name)) for name in ("alone", "crowded"))
    with ExitStack() as stack:
        first, second = (stack.enter_context(a.extensions["database"]) for a in (alone, crowded))
        lone, beside = log_in(alone), log_in(crowded)
        clients = (lone, beside, beside)
        routes = [
            paths(alone, add_study(first, "small", small)),
            paths(crowded, add_study(second, "small", small)),
            paths(crowded, add_study(second, "big", people)),
        ]
        with second.read() as connection:
            trials = connection.scalar(
                sa.select(sa.func.count()).select_from(classification_trials)
            )
        print(f"{small:,} participants against {people:,}, with {trials:,} trials in all\n")
        print(f"{'':34}{'small study':>12}{'beside the big':>20}{'the big study':>20}")
        others, ratios = [], {}
        for cases in zip(*routes, strict=True):
            label = cases[0][0]
            asked = [(c, path) for c, (_, path) in zip(clients, cases, strict=True) if path]
            if not asked or not all(is_page(*each) for each in asked):
                others.append(label)
                continue
            rounds = [[milliseconds(*each) for each in asked] for _ in range(repeats)]
            base, *grown = map(median, zip(*rounds, strict=True))
            ratios[label.strip()] = max(grown) / base
            cells = "".join(f"{ms:10.1f} ms {ms / base:5.1f}×" for ms in grown)
            print(f"{label:34}{base:9.1f} ms{cells}", flush=True)
    over = [label for label, ratio in ratios.items() if ratio > TARGET]
    print(f"\nWithin {TARGET}×: {len(ratios) - len(over)} of {len(ratios)}.", *over)
    print("Not measured (downloads, redirects, one-off links):", ", ".join(others))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=10_500, help="In the big study.")
    parser.add_argument("--small", type=int, default=100, help="In the small study.")
    parser.add_argument("--repeats", type=int, default=15)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        main(options.people, options.small, options.repeats, Path(temporary))
