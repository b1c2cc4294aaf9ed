import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from http_participant import ONE_CELL, SHORT, Participant, page_config

TRIAL = {"choice": 1, "rt_ms": 700, "input": "mouse"}
TIMING = {
    "stimulus_ms": 730.0,
    "feedback_delay_ms": 30.0,
    "feedback_ms": 3001.5,
    "feedback_replayed": False,
}


@pytest.fixture
def study(server):
    return server.study(task=ONE_CELL | SHORT)


@pytest.fixture
def participant(server, study):
    return Participant(server, study.path).go_to("trial")


def planned_label(server, study, step):
    query = "SELECT plan FROM plans WHERE session_id = ?"
    plan = json.loads(server.sql(query, server.sessions(study)[0]["id"])[0]["plan"])
    return plan["steps"][step]["label"]


def test_the_first_response_stands_and_a_repeat_gets_the_same_reply(server, study, participant):
    first = participant.post(TRIAL).json()
    stored = server.snapshot(study)
    assert participant.post(TRIAL | {"choice": 0}).json() == first
    assert server.snapshot(study) == stored
    assert [row["response"] for row in server.trials(study)] == [1]


def test_the_last_form_sent_six_times_gives_one_record_and_one_code(server, study, participant):
    participant.go_to("questions", section="closing")

    def code(number):
        return participant.post({"answers": {"comment": f"try {number}"}}).json()["next"]["code"]

    with ThreadPoolExecutor(4) as pool:
        codes = [*pool.map(code, range(4)), code(4), code(5)]
    assert set(codes) == {server.sessions(study)[0]["completion_code"]}
    assert [row["section"] for row in server.rows("answers", study)].count("closing") == 1
    assert participant.load()["next"]["code"] == codes[0]


@pytest.mark.parametrize(
    ("timer", "right", "rt_ms", "points"),
    [
        ("on", True, 1, 14),
        ("on", True, 3000, 12),
        ("on", True, 3001, 11),
        ("on", True, 9001, 5),
        ("on", True, 900_000, 5),
        ("on", False, 500, 0),
        ("off", True, 500, 5),
        ("off", False, 500, 0),
    ],
)
def test_points(server, timer, right, rt_ms, points):
    study = server.study(task=ONE_CELL | {"timer": timer})
    participant = Participant(server, study.path).go_to("trial")
    label = planned_label(server, study, participant.view["step"])
    reply = participant.send(TRIAL | {"choice": label if right else 1 - label, "rt_ms": rt_ms})
    assert reply["feedback"]["points"] == server.trials(study)[0]["points"] == points
    assert reply["next"]["status"]["points"] == points


@pytest.mark.parametrize(
    ("response", "fields", "named"),
    [
        ({}, {}, "choice"),
        (TRIAL | {"choice": 2}, {}, "choice"),
        (TRIAL | {"choice": "1"}, {}, "choice"),
        (TRIAL | {"choice": True}, {}, "choice"),
        (TRIAL | {"rt_ms": -1}, {}, "rt_ms"),
        (TRIAL | {"rt_ms": 10**400}, {}, "rt_ms"),
        (TRIAL | {"points": 99}, {}, "points"),
        (TRIAL | {"choice": None}, {"feedback_timing": TIMING}, "choice"),
        (TRIAL, {"feedback_timing": TIMING | {"response": 1}}, "response"),
        (TRIAL, {"page": 7}, "page"),
        ([], {}, "response"),
    ],
)
def test_a_malformed_response_is_refused_and_changes_nothing(
    server, study, participant, response, fields, named
):
    participant.send()
    before = server.snapshot(study)
    reply = participant.post(response, **fields)
    assert reply.status_code == 400
    assert named in reply.json()["reason"]
    assert server.snapshot(study) == before


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"", 400),
        (b"{", 400),
        (b"\xff\xfe", 400),
        (b"[" * 5000, 400),
        (b'{"page": "PAGE", "response": {"choice": 0, "rt_ms": NaN, "input": "pen"}}', 400),
        (b" " * 1_000_001, 413),
    ],
    ids=["empty", "cut", "binary", "deep", "nan", "huge"],
)
def test_an_unreadable_body_is_refused_with_a_reason(server, study, participant, body, status):
    before = server.snapshot(study)
    url = f"{participant.url}/steps/{participant.view['step']}"
    body = body.replace(b"PAGE", participant.page.encode())
    reply = server.http.post(url, content=body, headers={"Connection": "close"})
    assert reply.status_code == status
    assert reply.json()["reason"]
    assert server.snapshot(study) == before


@pytest.mark.parametrize(
    "answers",
    [
        {"age": "abc"},
        {"age": "121"},
        {"age": "٣٠"},
        {"gender": "?"},
        {"country": "x" * 5001},
        {"x": ""},
    ],
)
def test_a_wrong_answer_names_its_question_and_stores_none(server, study, answers):
    reply = Participant(server, study.path).post({"answers": {"age": "30"} | answers})
    assert reply.status_code == 400
    assert f"answers.{next(iter(answers))}:" in reply.json()["reason"]
    assert server.rows("answers", study) == []


@pytest.mark.parametrize("offset", [-2, 1, 4, 10**6])
def test_a_step_out_of_order_is_refused_and_changes_nothing(server, study, participant, offset):
    participant.send()
    participant.send()
    before = server.snapshot(study)
    reply = participant.post(TRIAL, step=participant.view["step"] + offset)
    assert (reply.status_code, reply.json()["refusal"]) == (409, "out_of_order")
    assert server.snapshot(study) == before


def test_unknown_links_say_so(server):
    for path in ("/s/nothing", "/p/nothing", "/pilot/nothing"):
        reply = server.http.get(path)
        assert reply.status_code == 404
        assert "does not lead to a study" in reply.text
    assert server.http.post("/p/nothing/claim", json={"page": "12345678"}).status_code == 404


def test_feedback_timing_lands_on_the_trial_before(server, study, participant):
    participant.send()
    participant.send(feedback_timing=TIMING)
    assert [row["feedback_ms"] for row in server.trials(study)] == [3001.5, None]


@pytest.mark.parametrize("memory", ["none", "saw it", "of an older page", "had not seen it"])
def test_after_a_reload_a_trial_counts_as_reshown_unless_vouched_for(
    server, study, participant, memory
):
    step = participant.view["step"]
    earlier = {
        "none": None,
        "saw it": {"pages": [participant.page], "unanswered_step": step},
        "of an older page": {"pages": ["some-other-page"], "unanswered_step": None},
        "had not seen it": {"pages": [participant.page], "unanswered_step": None},
    }[memory]
    participant.load(earlier)
    # Reloading again does not wipe the mark.
    participant.load({"pages": [participant.page], "unanswered_step": None})
    participant.send(TRIAL | {"choice": planned_label(server, study, step)})
    participant.send()
    first, second = server.trials(study)
    expected = (0, 700, 14) if memory == "had not seen it" else (1, None, 5)
    assert (first["reshown"], first["rt_ms"], first["points"]) == expected
    assert second["reshown"] == 0


def test_the_browser_learns_no_label_condition_or_answer_ahead_of_time(server):
    study = server.study(task=ONE_CELL | SHORT)
    participant = Participant(server, study.path).go_to("questions", section="closing")
    pages = [page_config(server.http.get(path)) for path in (study.path, participant.url)]
    views = [reply["next"] for reply in participant.replies]
    sent = json.dumps([*pages, *views])
    assert not re.search(r'single|predictiveness|"label"|"features"|"wrong": \[|clues', sent)
    assert {key for view in views if view["type"] == "trial" for key in view} == {
        *("step", "type", "legs", "timer", "reshown", "status")
    }


def test_order_and_drawing_give_nothing_away(server):
    study = server.study(task=ONE_CELL | SHORT, assignment={"quota": 60})
    first_options = set()
    for _ in range(60):
        participant = Participant(server, study.path).go_to("comprehension")
        first_options.add(participant.view["questions"][0]["options"][0])
        participant.go_to("trial").send()
    trials = server.trials(study)
    assert len(first_options) == 3
    assert {row["positions"].split()[0] for row in trials} == set("1234")
    assert len({row["legs"].split()[0][:-1] for row in trials}) > 8
    assert len({(row["features"][0], row["legs"].split()[0][-1]) for row in trials}) == 4


def test_a_fixed_mapping_shows_variant_b_for_value_one(server):
    study = server.study(task=SHORT | {"variant_mapping": "fixed", "dimensions": [16]})
    Participant(server, study.path).go_to("finished")
    for row in server.trials(study):
        assert "".join(str(int(leg[-1] == "b")) for leg in row["legs"].split()) == row["features"]


def test_tokens_stay_out_of_referrers_and_of_the_log_of_a_fault(own_server):
    participant = Participant(own_server, own_server.study().path).go_to("trial")
    assert own_server.http.get(participant.url).headers["Referrer-Policy"] == "no-referrer"
    own_server.sql("ALTER TABLE plans RENAME TO broken")
    assert participant.post(TRIAL).status_code == 500
    log = own_server.log.read_text()
    assert "plans" in log
    assert participant.url.removeprefix("/p/") not in log
