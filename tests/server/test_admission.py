import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from categorylab.studies import places
from http_participant import ONE_CELL, SHORT, Participant, consent, page_config


def all_at_once(server, link, people):
    nonces = [page_config(server.http.get(link))["nonce"] for _ in range(people)]
    with ThreadPoolExecutor(people) as pool:
        return list(pool.map(lambda nonce: server.http.post(link, json={"nonce": nonce}), nonces))


def cell_sizes(server, study, kind="live"):
    return Counter(row["cell"] for row in server.sessions(study) if row["kind"] == kind)


def go_idle(server, study):
    server.sql("UPDATE sessions SET place_until = place_until - 1801 WHERE study_id = ?", study.id)


def single_place(server):
    return server.study(task=ONE_CELL | SHORT, assignment={"quota": 1})


def test_opening_the_link_takes_no_place_and_sets_no_cookie(server):
    study = single_place(server)
    for _ in range(20):
        assert "set-cookie" not in server.http.get(study.path).headers
        server.http.head(study.path)
    assert server.sessions(study) == []
    assert consent(server, study.path).status_code == 200


def test_a_hundred_consents_at_once_are_balanced(server):
    study = server.study()
    assert {reply.status_code for reply in all_at_once(server, study.path, 100)} == {200}
    assert sorted(cell_sizes(server, study).values()) == [5] * 8 + [6] * 10
    assert sorted(row["participant"] for row in server.sessions(study)) == list(range(1, 101))


@pytest.mark.parametrize("method", ["balanced", "random"])
def test_a_hundred_consents_at_once_stop_at_the_quota(server, method):
    study = server.study(assignment={"quota": 3, "method": method})
    replies = all_at_once(server, study.path, 100)
    assert Counter(reply.json().get("refusal") for reply in replies) == {None: 54, "full": 46}
    assert list(cell_sizes(server, study).values()) == [3] * 18
    assert "full" in page_config(server.http.get(study.path))["refusal"]


def test_random_assignment_does_not_balance(server):
    study = server.study(assignment={"method": "random"})
    all_at_once(server, study.path, 90)
    # Five in every cell has a chance of 5e-13.
    assert set(cell_sizes(server, study).values()) != {5}


def test_a_repeated_consent_takes_one_place_even_when_it_was_the_last(server):
    study = single_place(server)
    body = {"nonce": page_config(server.http.get(study.path))["nonce"]}
    with ThreadPoolExecutor(6) as pool:
        urls = set(
            pool.map(lambda _: server.http.post(study.path, json=body).json()["url"], range(6))
        )
    assert len(urls) == len(server.sessions(study)) == 1


def test_a_nonce_works_only_at_the_link_that_issued_it(server):
    study = server.study()
    for nonce in ("made up", page_config(server.http.get(study.pilot_path))["nonce"]):
        assert server.http.post(study.path, json={"nonce": nonce}).status_code == 400
    assert server.sessions(study) == []


def test_a_draft_admits_by_its_pilot_link_only(server):
    study = server.study(opened=False)
    assert consent(server, study.path).json()["refusal"] == "not_open"
    assert consent(server, study.pilot_path).status_code == 200
    assert [row["kind"] for row in server.sessions(study)] == ["preview"]


def test_closing_stops_newcomers_and_lets_others_finish(server):
    study = server.study(task=SHORT)
    under_way = Participant(server, study.path)
    server.run("study", "close", study.name)
    assert consent(server, study.path).json()["refusal"] == "not_open"
    assert under_way.go_to("finished").view["code"]


def test_previews_affect_neither_balance_nor_exports_nor_analyses(server, tmp_path):
    study = server.study(task=SHORT, assignment={"quota": 1})
    for _ in range(10):
        Participant(server, f"{study.pilot_path}?cell=all/4/timer").go_to("finished")
    assert cell_sizes(server, study, "preview") == {"all/4/timer": 10}
    for _ in range(18):
        Participant(server, study.path).go_to("finished")
    assert list(cell_sizes(server, study).values()) == [1] * 18

    server.run("export", study.name, "--out", tmp_path)
    server.run("analyze", study.name, "--runs", 100, "--out", tmp_path)
    for name, rows in {"participants": 18, "trials": 18 * 6, "best-fit": 18}.items():
        text = (tmp_path / f"{name}.csv").read_text()
        assert len(text.splitlines()) == rows + 1
        assert "preview" not in text


def test_a_place_comes_back_from_someone_idle_who_may_still_finish(server):
    study = single_place(server)
    first = Participant(server, study.path).go_to("trial")
    assert consent(server, study.path).json()["refusal"] == "full"
    go_idle(server, study)
    Participant(server, study.path)
    assert first.go_to("finished").view["code"]
    assert [row["over_quota"] for row in server.sessions(study)] == [1, 0]


def test_coming_back_to_a_place_that_nobody_took_retakes_it(server):
    study = single_place(server)
    participant = Participant(server, study.path)
    go_idle(server, study)
    participant.send()
    assert server.sessions(study)[0]["over_quota"] == 0
    assert consent(server, study.path).json()["refusal"] == "full"


def test_someone_with_every_trial_stored_keeps_their_place(server):
    study = single_place(server)
    Participant(server, study.path).go_to("questions", section="closing")
    go_idle(server, study)
    assert consent(server, study.path).json()["refusal"] == "full"


def test_failing_every_comprehension_attempt_frees_the_place_at_once(server):
    study = single_place(server)
    participant = Participant(server, study.path).go_to("comprehension")
    for attempt in (1, 2, 3):
        assert participant.view["attempt"] == attempt
        participant.send(participant.check_answers(right=False))
    assert participant.view["type"] == "screened_out"
    assert participant.post({}).status_code == 409
    assert participant.load()["next"]["type"] == "screened_out"
    assert server.sessions(study)[0]["completion_code"] is None
    assert consent(server, study.path).status_code == 200


def test_the_servers_own_downtime_costs_nobody_their_place(own_server):
    study = single_place(own_server)
    Participant(own_server, study.path)
    own_server.kill()
    # As if all that had happened two hours ago.
    own_server.sql("UPDATE sessions SET place_until = place_until - 7200")
    earlier = "CAST(CAST(value AS double precision) - 7200 AS text)"
    own_server.sql(f"UPDATE installation SET value = {earlier} WHERE name = 'heartbeat'")
    own_server.start()
    assert consent(own_server, study.path).json()["refusal"] == "full"

    # While the server is up, the clock runs.
    held_until = own_server.sessions(study)[0]["place_until"]
    with own_server.database() as database, database.write() as connection:
        places.heartbeat(connection, time.time() + places.HEARTBEAT_SECONDS)
    assert own_server.sessions(study)[0]["place_until"] == held_until < time.time() + 1815
