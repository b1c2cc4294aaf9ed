import json
import time

import pytest
from cryptography.hazmat.primitives.asymmetric import rsa

from categorylab.recruiters import sona_credit
from categorylab.recruiters.prolific import Prolific
from categorylab.recruiters.sona import Sona
from categorylab.store import installation
from http_participant import ONE_CELL, Participant, consent, page_config
from http_researcher import Researcher
from live_server import wait_until
from platform_stand_in import (
    SONA_TOKEN,
    SONA_URL,
    link,
    prolific_ids,
    recruit,
    server_with_stand_in,
    sona_error,
)

TINY = ONE_CELL | {"blocks": 1, "trials_per_block": 2}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with server_with_stand_in(tmp_path_factory.mktemp("platforms")) as running:
        yield running


@pytest.fixture
def signed(server):
    study = recruit(server, server.study(task=TINY), Prolific(signed_link=True))
    return study, server.url + study.path


def age_the_keys(server, seconds):
    with server.database() as database, database.write() as connection:
        cache = json.loads(installation.get(connection, "prolific keys"))
        cache |= {name: cache[name] - seconds for name in ("fetched_at", "tried_at")}
        installation.put(connection, "prolific keys", json.dumps(cache))


def test_only_a_link_signed_for_this_person_and_study_gets_in(server, signed):
    (study, address), sign, ids = signed, server.stand_in.signed, prolific_ids()
    proof = server.http.get(link(study, sign(prolific_ids(), address))).headers["Location"][-32:]
    for wrong in [
        ids,
        ids | {"prolific_token": "a.b.c"},
        ids | {"proof": proof},
        ids | {"proof": "é"},
        sign(ids, address, key=rsa.generate_private_key(65537, 2048)),
        sign(ids, address, exp=int(time.time()) - 60),
        sign(ids, address, iss="https://example.org"),
        sign(ids, "https://example.org" + study.path),
        sign(ids, server.url + "/s/another"),
        sign(ids, address) | {"PROLIFIC_PID": "b" * 24},
        sign(ids, address) | {"SESSION_ID": "b" * 24},
    ]:
        assert "not be verified" in page_config(server.http.get(link(study, wrong)))["refusal"]
        assert consent(server, link(study, wrong)).json()["refusal"] == "bad_link"
    assert server.sessions(study) == []
    assert consent(server, link(study, sign(prolific_ids(), "127.0.0.1"))).is_success
    started = Participant(server, link(study, sign(ids, f"{address}?PROLIFIC_PID=x")))
    assert Participant(server, link(study, sign(ids, address, exp=1))).url == started.url


def test_keys_are_kept_refreshed_and_outlast_an_outage(server, signed):
    (study, address), stand_in = signed, server.stand_in

    def gets_in(**options):
        ids = stand_in.signed(prolific_ids(), address, **options)
        return consent(server, link(study, ids)).is_success

    assert gets_in()
    fetches = len(stand_in.to("jwks.json"))
    age_the_keys(server, 3600)
    assert gets_in()
    assert len(stand_in.to("jwks.json")) == fetches
    stand_in.keys["second"] = stand_in.keys["first"]
    assert gets_in(kid="second")
    assert not gets_in(kid="made up", key=stand_in.keys["first"])
    assert len(stand_in.to("jwks.json")) == fetches + 1
    stand_in.keys_are_served = False
    age_the_keys(server, 2 * 86_400)
    assert gets_in()
    assert len(stand_in.to("jwks.json")) == fetches + 2
    assert not gets_in(kid="third", key=stand_in.keys["first"])
    assert "could not be fetched" in Researcher(server).get(f"/studies/{study.name}").text
    stand_in.keys_are_served = True


def test_sonas_credit_is_retried_and_its_outcome_shown(server):
    study = recruit(server, server.study(task=TINY), Sona(completion_url=SONA_URL))
    stand_in, researcher, base = server.stand_in, Researcher(server), f"/studies/{study.name}"
    stand_in.sona = {
        "11": (503, "Down for maintenance"),
        "2002": (200, sona_error(f"Bad token {SONA_TOKEN} for 2002")),
        "33": (200, "<html><body>Please log in</body></html>"),
    }
    codes = ["11", "2002", "33", "44"]
    people = [Participant(server, link(study, {"survey_code": code})) for code in codes]
    unfinished = Participant(server, link(study, {"survey_code": "55"}))
    assert server.http.get(f"{unfinished.url}/exit").status_code == 409
    for person in people:
        person.go_to("finished")

    def told(*expected):
        views = (server.http.get(f"{person.url}/exit").json() for person in people)
        return all(a in b["exit"]["message"] for a, b in zip(expected, views, strict=True))

    wait_until(lambda: told("keep trying", "could not be", "keep trying", "has been granted"))
    assert "credit to 3 finishers" in researcher.get(base).text
    assert "SONA said: Bad token … for …" in researcher.get(f"{base}/participants/2").text

    # The first is tried again by itself, and the third runs out of tries.
    del stand_in.sona["11"]
    last = sona_credit.MOST_ATTEMPTS - 1
    server.sql("UPDATE credits SET next_try_at = 0, attempts = ? WHERE status = 'waiting'", last)
    wait_until(lambda: told("has been granted", "could not be", "could not be", "has been granted"))

    stand_in.sona = {}
    researcher.post(f"{base}/recruit/credit/3/granted", token_from=f"{base}/recruit")
    researcher.post(f"{base}/recruit/credit/4/retry", token_from=f"{base}/recruit")
    researcher.post(f"{base}/recruit/credit/retry", token_from=f"{base}/recruit")
    wait_until(lambda: told(*["has been granted"] * 4))
    asked = sorted(each["survey_code"] for each in stand_in.to("/WebstudyCredit"))
    assert asked == ["11", "11", "2002", "2002", "33", "33", "44"]
    assert "has not granted" not in researcher.get(base).text
    assert SONA_TOKEN not in str([person.replies for person in people])


def test_sonas_credit_outlasts_a_closed_page_and_a_withdrawal(server):
    study = recruit(server, server.study(task=TINY), Sona(completion_url=SONA_URL))
    server.stand_in.sona = {"7654321": (503, "Down for maintenance")}
    Participant(server, link(study, {"survey_code": "66"})).go_to("questions", section="closing")
    gone = Participant(server, link(study, {"survey_code": "7654321"})).go_to("finished")
    told = server.http.post(f"{gone.url}/withdraw", json={}).json()["next"]["exit"]
    assert "keep trying" in told["message"]

    def credits():
        query = "SELECT status, person FROM credits WHERE study_id = ? ORDER BY participant"
        return [tuple(row.values()) for row in server.sql(query, study.id)]

    researcher, tab = Researcher(server), f"/studies/{study.name}/recruit"
    wait_until(lambda: "7654321" in researcher.get(tab).text)
    assert credits() == [("granted", None), ("waiting", "7654321")]
    server.stand_in.sona = {}
    researcher.post(f"{tab}/credit/2/retry", token_from=tab)
    wait_until(lambda: credits() == [("granted", None)] * 2)
