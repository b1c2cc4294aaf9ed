"""Exclusions by rule and by hand."""

import pytest

from categorylab.reports.classification.sample import select_sample
from categorylab.reports.options import AnalysisOptions
from categorylab.studies import computing
from http_participant import ONE_CELL, SHORT, Participant, consent
from http_researcher import Researcher
from stored_results import add_job, state_of

TASK = ONE_CELL | SHORT


def standing(server, study):
    return [(row["excluded_by"], row["exclusion_reason"]) for row in server.sessions(study)]


def log_of(server, study):
    rows = server.sql("SELECT who, what FROM activity WHERE study_id = ? ORDER BY id", study.id)
    return [(row["who"], row["what"]) for row in rows]


def careless(server, study):
    """Gets all six trials wrong, with one answer, in 400 ms each."""
    person = Participant(server, study.path)
    (session,) = server.sessions(study)
    (row,) = server.sql("SELECT plan FROM plans WHERE session_id = ?", session["id"])
    plan = row["plan"].replace('"label":0', '"label":1')
    server.sql("UPDATE plans SET plan = ? WHERE session_id = ?", plan, session["id"])
    person.go_to("comprehension").send(person.check_answers(right=False))
    person.go_to("trial").load()
    for _ in range(6):
        noticed = {"away": 1, "late_ms": 90, "webdriver": True}
        person.go_to("trial").send({"choice": 0, "rt_ms": 400, "input": "mouse"}, signals=noticed)
    return person


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ({}, None),
        ({"fast_percent": 1, "same_answer_run": 7, "times_away": 7}, None),
        ({"reloads": 2, "failed_checks": 2}, None),
        ({"accuracy_below_percent": 1}, "0 of 6 answers were right, under 1%."),
        ({"fast_percent": 100, "fast_ms": 401}, "5 of 5 responses took under 401 ms."),
        ({"same_answer_run": 6}, "Gave one answer 6 times in a row, 6 of them wrongly."),
        ({"times_away": 6}, "Left the window 6 times"),
        ({"reloads": 1, "failed_checks": 1}, "1 time during the task. Failed 1 attempt"),
        ({"late_frames": True}, "The screen changed late"),
        ({"automation": True}, "a program controls it"),
        ({"clock": True}, "arrived sooner"),
    ],
)
def test_rules_apply_once_the_task_is_done_and_cost_nobody_their_code(server, rules, reason):
    study = server.study(task=TASK, exclusions=rules, assignment={"quota": 1})
    person = careless(server, study)
    ((by, given),) = standing(server, study)
    assert by == ("rule" if reason else None)
    assert reason is None or reason in given
    assert consent(server, study.path).is_success == bool(reason)
    assert person.go_to("finished").view["code"]


def test_a_rule_cannot_be_undone_by_hand_and_outdates_only_reports_that_used_them(server):
    study = server.study(task=TASK, exclusions={"automation": True})
    done = add_job(server, study, "of finishers")
    running = add_job(server, study, include_incomplete=True)
    careless(server, study)
    assert [state_of(server, job) for job in (done, running)] == [("done", 1), ("outdated", 0)]
    Researcher(server).post(f"/studies/{study.name}/participants/1/include")
    assert standing(server, study)[0][0] == "rule"
    assert log_of(server, study)[-1] == ("exclusion rules", "Excluded live participant 1")


def test_excluding_a_paid_finisher_reopens_the_place_and_keeps_the_payment_record(server):
    study = server.study(task=TASK, assignment={"quota": 1}, pay={"amount": 250})
    Participant(server, study.path).go_to("finished")
    (due,) = server.sql("SELECT * FROM dues WHERE study_id = ?", study.id)
    assert due["reward"] == 250
    server.sql(
        "INSERT INTO payment_batches "
        "(study_id, nonce, method, who, at, people, amount, settles_at, unnamed) "
        "VALUES (?, ?, 'hand', 'ada', 1, 1, 250, 1, '[]')",
        *(study.id, study.name),
    )
    paid = "SELECT ?, 'reward', id, 250, 'paid' FROM payment_batches WHERE study_id = ?"
    columns = "due_id, part, batch_id, amount, state"
    server.sql(f"INSERT INTO payouts ({columns}) {paid}", due["id"], study.id)
    record = "SELECT * FROM dues d JOIN payouts p ON p.due_id = d.id WHERE d.study_id = ?"
    before = server.sql(record, study.id)
    report = add_job(server, study, "with participant 1")
    assert consent(server, study.path).json()["refusal"] == "full"

    editor, page = Researcher(server, study, "editor"), f"/studies/{study.name}/participants/1"
    editor.post(f"{page}/exclude", reason=" Took <notes>\n")
    assert standing(server, study) == [("hand", "Took <notes>")]
    assert "Took &lt;notes&gt;" in editor.get(page).text
    assert server.sql(record, study.id) == before != []
    assert state_of(server, report) == ("outdated", 0)
    assert "Exclusions have changed" in editor.get(f"/studies/{study.name}/results").text
    assert server.exported(study, "participants.csv")[0]["exclusion_reason"] == "Took <notes>"
    Participant(server, study.path)

    report = add_job(server, study, "without participant 1")
    editor.post(f"{page}/include")
    assert "over its quota" in editor.get(page).text
    assert standing(server, study)[0] == (None, None)
    assert server.sessions(study)[0]["over_quota"]
    assert state_of(server, report) == ("outdated", 0)
    assert log_of(server, study)[-2:] == [
        (editor.email, "Excluded live participant 1"),
        (editor.email, "Undid the exclusion of live participant 1"),
    ]


def test_undoing_an_exclusion_by_hand_lets_the_rules_apply(server):
    study = server.study(task=TASK, exclusions={"clock": True})
    person, editor = Participant(server, study.path), Researcher(server)
    editor.post(f"/studies/{study.name}/participants/1/exclude", reason="A colleague")
    person.go_to("finished")
    assert standing(server, study) == [("hand", "A colleague")]
    editor.post(f"/studies/{study.name}/participants/1/include")
    assert standing(server, study)[0][0] == "rule"


def test_a_reload_after_the_task_breaks_no_rule_when_an_exclusion_is_undone(server):
    study = server.study(task=TASK, exclusions={"reloads": 1})
    Participant(server, study.path).go_to("questions", section="closing").load()
    editor, page = Researcher(server), f"/studies/{study.name}/participants/1"
    editor.post(f"{page}/exclude", reason="By mistake")
    editor.post(f"{page}/include")
    assert standing(server, study) == [(None, None)]


def test_an_exclusion_needs_an_editor_and_a_fit_reason(server):
    study = server.study(task=TASK)
    for _ in range(2):
        Participant(server, study.path)
    # Someone else's id, as in "the same person as …".
    server.sql(
        "INSERT INTO identities (session_id, platform, person_hash, person) VALUES (?, ?, ?, ?)",
        *(server.sessions(study)[1]["id"], "prolific", study.name, "5f3c9a"),
    )
    url, editor = f"/studies/{study.name}/participants/1/exclude", Researcher(server)
    assert Researcher(server, study, "viewer").post(url, reason="No").status_code == 403
    assert editor.post(url.replace("/1/", "/3/"), reason="Nobody").status_code == 404
    for reason, fault in [(" ", "needs a"), ("x" * 301, "300"), ("5F3C9A cheated", "platform id")]:
        refused = editor.post(url, reason=reason)
        assert refused.status_code == 400
        assert fault in refused.text
        assert f'value="{reason}"' in refused.text
    assert standing(server, study) == [(None, None)] * 2


def test_a_studys_analysis_knows_who_is_excluded_stopped_and_withdrawn(server, monkeypatch):
    study = server.study(task=TASK)
    for _ in range(2):
        Participant(server, study.path).go_to("finished")
    for how in ("stop", "withdraw"):
        server.http.post(f"{Participant(server, study.path).go_to('rest').url}/{how}", json={})
    Researcher(server).post(f"/studies/{study.name}/participants/2/exclude", reason="Asleep")

    def who_is_analysed(task, dataset, _options, _progress):
        sample = select_sample(task, dataset, include_incomplete=True)
        return sample.people[["outcome", "analysed"]].to_numpy().tolist(), sample.counts[
            "started"
        ].sum()

    monkeypatch.setattr(type(study.definition.task), "report", who_is_analysed)
    with server.database() as database:
        found = computing.analyse(database, study, "live", AnalysisOptions(), lambda *_: None)
    assert found == ([["finished", True], ["excluded", False], ["stopped", True]], 4)
