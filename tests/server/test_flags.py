"""Flags and their evidence, and errors from browsers."""

from random import Random
from types import SimpleNamespace

import pandas as pd
import pytest

from browser_sorter import NO_FORMS, ONE_SORT
from categorylab.quality.assessment import assess_dropouts
from categorylab.quality.flags import flags_in
from categorylab.quality.record import Record
from categorylab.tasks.conduct import TimedStep
from http_participant import ONE_CELL, SHORT, Participant
from http_researcher import Researcher
from shared_data import real_data

LEAD_MS = 4000
INSTANT = ONE_CELL | SHORT | {"blank_ms": 0, "feedback_ms": 1}


def trials(count=100, *, rt=None, choice=None, correct=None, waited=None, network_ms=0):
    """An ordinary person's, but for what is given: functions of the trial's index."""
    random, now, steps = Random(1), 0.0, []
    for index in range(count):
        took = 1500 * random.lognormvariate(0, 0.4)
        reported = rt(index, took) if rt else took
        now += (waited(index, took) if waited else LEAD_MS + reported + 80) / 1000
        chosen = choice(index) if choice else index % 2
        right = correct(index) if correct else random.random() < 0.7
        steps.append(TimedStep(index, now, reported, LEAD_MS, network_ms, chosen, right, "mouse"))
    return steps


def signals(steps, **noticed):
    quiet = {"away": 0, "away_ms": 0, "late_ms": 0, "untrusted": 0, "webdriver": False}
    return [SimpleNamespace(step=step, **quiet | noticed) for step in steps]


def fast(count):
    return trials(rt=lambda index, took: 299 if index < count else took)


def run_of(length, wrong):
    return trials(
        choice=lambda index: 0 if index < length else (index - length + 1) % 2,
        correct=lambda index: index >= wrong,
    )


def delayed(count, by_ms, **more):
    return trials(waited=lambda index, took: LEAD_MS + took + by_ms * (0 < index <= count), **more)


@pytest.mark.parametrize(
    ("name", "just_under", "enough", "evidence"),
    [
        ("fast", Record(fast(9)), Record(fast(10)), "10 of 100 responses took under 300 ms"),
        ("long_run", Record(run_of(14, 14)), Record(run_of(15, 5)), "15 times in a row, 5 of"),
        ("long_run", Record(run_of(30, 9)), Record(run_of(30, 10)), "30 times in a row, 10 of"),
        (
            "lost_focus",
            Record(trials(), signals=signals([1, 2, 500], away=1, away_ms=2000)),
            Record(trials(), signals=signals([1, 2, 3], away=1, away_ms=2000)),
            "3 times during trials, for 6 s",
        ),
        (
            "lost_focus",
            Record(trials(), signals=signals([1], away=1, away_ms=59_000)),
            Record(trials(), signals=signals([1], away=1, away_ms=60_000)),
            "1 time during trials, for 60 s",
        ),
        ("reloads", Record([], reloads=1), Record([], reloads=2), "2 times"),
        ("comprehension", Record([]), Record([], failed_checks=1), "Failed 1 attempt"),
        (
            "late_frames",
            Record(trials(), signals=signals(range(9), late_ms=120)),
            Record(trials(), signals=signals(range(10), late_ms=120)),
            "10 of 100 responses, typically by 120 ms",
        ),
        (
            "automation",
            Record([], signals=signals([1], webdriver=True), simulated=True),
            Record([], signals=signals([1], webdriver=True)),
            "a program controls it",
        ),
        (
            "automation",
            Record([], signals=signals([1, 2], untrusted=1)),
            Record([], signals=signals([1, 2, 3], untrusted=1)),
            "A script made 3",
        ),
        (
            "automation",
            Record(trials(19, rt=lambda index, _: 800 + index % 2)),
            Record(trials(20, rt=lambda index, _: 800 + index % 2)),
            "between 800 and 801 ms",
        ),
        (
            "clock",
            Record(delayed(2, -900)),
            Record(delayed(3, -900)),
            "3 of 100 responses arrived s",
        ),
        # Retries and outages, in just under half of the trials.
        (
            "clock",
            Record(delayed(49, 9e4)),
            Record(delayed(50, 9e4)),
            "50 of 99 responses arrived f",
        ),
        # A slow network, which the page measured.
        (
            "clock",
            Record(delayed(99, 6000, network_ms=5000)),
            Record(delayed(99, 6000)),
            "by 6.0 s",
        ),
    ],
)
def test_a_flag_is_raised_at_its_threshold(name, just_under, enough, evidence):
    assert flags_in(just_under) == {}
    assert list(flags_in(enough)) == [name]
    assert evidence in flags_in(enough)[name]


def test_no_real_participant_is_flagged_for_their_responses():
    people = pd.read_csv(real_data("experiment-1-pilot-trials.csv")).groupby("participant")
    assert len(people) == 45
    for _, rows in people:
        steps = [
            TimedStep(r.trial, end, r.rt_ms, choice=r.response, correct=r.response == r.label)
            for r, end in zip(rows.itertuples(), rows["rt_ms"].cumsum() / 1000, strict=True)
        ]
        # Wherever they might have stopped.
        assert [flags_in(Record(steps[:n])) for n in range(len(steps) + 1)] == [{}] * (
            len(steps) + 1
        )


def flags_of(server, study):
    query = "SELECT f.* FROM flags f JOIN sessions s ON s.id = f.session_id WHERE s.study_id = ?"
    return {row["name"]: row["evidence"] for row in server.sql(query, study.id)}


def test_a_flagged_participant_finishes_and_the_dashboard_shows_why(server):
    study = server.study(task=INSTANT)
    person = Participant(server, study.path)
    person.load()  # Before the task, so it does not count.
    person.go_to("comprehension").send(person.check_answers(right=False))
    person.go_to("trial").load()
    person.load()
    while person.view["type"] != "finished":
        quick = (
            {"choice": 0, "rt_ms": 5, "input": "mouse"} if person.view["type"] == "trial" else {}
        )
        step, noticed = person.view["step"], {"away": 1, "away_ms": 1000, "late_ms": 70}
        person.send(quick, signals=noticed)
        assert person.post(quick, step, signals=noticed).is_success
    assert person.view["code"]
    assert flags_of(server, study) == {
        "fast": "5 of 5 responses took under 300 ms.",
        "lost_focus": "Left the window 6 times during trials, for 6 s in all.",
        "reloads": "Reloaded or reopened the page 2 times during the task.",
        "comprehension": "Failed 1 attempt at the comprehension check.",
        "late_frames": "The screen changed late before 6 of 6 responses, typically by 70 ms.",
    }
    assert server.sessions(study)[0]["excluded_by"] is None
    viewer = Researcher(server, study, "viewer")
    assert "flag=lost_focus" in viewer.get(f"/studies/{study.name}").text
    assert "5 of 5 responses" in viewer.get(f"/studies/{study.name}/participants/1").text


def test_sorting_times_are_held_against_the_servers_clock(server):
    task = ONE_SORT | {"supervision": ["supervised"]}
    study = server.study("sorting", task=task, **NO_FORMS)
    person = Participant(server, study.path).go_to("sort")
    person.send({"sort_ms": 600_000})
    for _ in range(2):
        person.send({"choice": 0, "rt_ms": 600_000, "input": "mouse"})
    assert flags_of(server, study)["clock"].startswith("3 of 3 responses arrived sooner")


def test_a_dropout_is_assessed_and_judged_afresh_on_coming_back(server):
    study = server.study(task=INSTANT, exclusions={"fast_percent": 60})
    person = Participant(server, study.path)
    for _ in range(3):
        person.go_to("trial").send({"choice": 0, "rt_ms": 100, "input": "mouse"})
    with server.database() as database:
        assess_dropouts(database)
        assert flags_of(server, study) == {}
        server.sql("UPDATE sessions SET place_until = 1 WHERE study_id = ?", study.id)
        assess_dropouts(database)
    assert flags_of(server, study)["fast"].startswith("3 of 3")
    assert server.sessions(study)[0]["excluded_by"] == "rule"
    person.go_to("finished")
    assert flags_of(server, study)["fast"].startswith("3 of 6")
    assert server.sessions(study)[0]["excluded_by"] is None


def test_browser_errors_are_bounded_grouped_and_hold_no_links(server):
    study = server.study(task=INSTANT)
    people = [Participant(server, study.path) for _ in range(2)]

    def report(person, message, source=""):
        body, agent = {"message": message, "source": source}, {"User-Agent": "Gecko Firefox/128.0"}
        return server.http.post(f"{person.url}/errors", json=body, headers=agent)

    for person in people * 2:
        message = f"<b>\0Lost {server.url}{person.url}?PID=abc and {person.url.split('/')[-1]}"
        assert report(person, message, f"{server.url}/static/participant/legs.js:3:14").is_success
    assert report(people[0], "x" * 1001).status_code == 400
    for number in range(12):
        assert report(people[0], f"{number} " + "x" * 900).is_success
    stored = server.rows("browser_errors", study)
    assert len(stored) == 10 + 1
    assert max(len(row["message"]) for row in stored) == 300
    assert {(r["message"], r["source"], r["browser"]) for r in stored if r["source"]} == {
        ("<b> Lost [link] and [token]", "legs.js:3:14", "Firefox")
    }
    page = Researcher(server, study, "viewer").get(f"/studies/{study.name}").text
    assert page.count("&lt;b&gt; Lost") == 1
