import pytest

from categorylab.errors import InputError
from categorylab.ethics import erasure
from categorylab.payments.prolific_export import read_export
from http_participant import consent
from http_researcher import Researcher
from live_server import wait_until
from paid_study import pasted_from, text_of
from prolific_stand_in import TOKEN, error, new_id


@pytest.mark.parametrize("api", [True, False], ids=["api", "export"])
def test_every_disagreement_is_listed(paid_study, prolific, api):
    paid = paid_study(api=api)
    paid.finisher()
    paid.finisher("APPROVED", code="NOCODE")
    paid.arrive()["status"] = "RETURNED"
    expected = {
        "timed_out": paid.finisher("TIMED-OUT", code=None),
        "returned": paid.finisher("RETURNED", code=None),
        "no_code": paid.finisher(code="NOCODE"),
        "not_approved": paid.finisher("REJECTED"),
        "not_submitted": paid.finisher("ACTIVE", code=None),
        "not_listed": paid.finisher(study="another"),
        "unfinished": paid.arrive(),
        "no_data": prolific.add_submission(paid.theirs["id"]),
    }
    for kind in ("unfinished", "no_data"):
        expected[kind].update(status="AWAITING REVIEW", code=paid.recruiter.completed_code)
    paid.post("/check") if api else paid.upload()
    assert paid.disagreements() == {kind: {each["person"]} for kind, each in expected.items()}
    assert paid.states("pay") == ["owed", "approved", *["owed"] * 6]


def test_finishers_who_timed_out_or_returned_are_paid_and_approved_only_on_its_word(paid_study):
    paid = paid_study()
    usual, late, returned = paid.finisher(), paid.finisher("TIMED-OUT"), paid.finisher("RETURNED")
    paid.post("/check")
    review = paid.review("approve", usual, late, returned)
    assert "Approve and pay £4.80" in text_of(review)
    paid.confirm(review)
    paid.post("/check")
    assert paid.states("pay") == ["owed", "approved", "owed"]
    paid.confirm(paid.review("bonus", usual, late, returned))
    assert paid.received(usual, late, returned) == [[30], [30], [270]]
    paid.prolific.catch_up()
    paid.post("/check")
    assert paid.states("pay") == ["approved", "approved", "paid"]

    returned["status"] = "AWAITING REVIEW"
    paid.post("/check")
    assert "None of those" in text_of(paid.review("approve", returned))
    returned["status"] = "APPROVED"
    paid.post("/check")
    assert paid.disagreements() == {"paid_both_ways": {returned["person"]}}


def test_a_return_frees_its_place_by_itself_and_they_can_still_finish_and_be_paid(
    paid_study, server
):
    paid = paid_study(quota=1, api=False)
    leaver = paid.arrive()
    newcomer = f"{paid.study.path}?PROLIFIC_PID={new_id()}&SESSION_ID={new_id()}"
    assert consent(server, newcomer).json()["refusal"] == "full"
    leaver["status"] = "RETURNED"
    paid.post("/prolific/connect", study=paid.theirs["id"])
    wait_until(lambda: server.sessions(paid.study)[0]["place_until"] < 1e9)
    paid.finisher()
    paid.play(leaver["participant"])
    assert server.sessions(paid.study)[0]["over_quota"]
    paid.confirm(paid.review("bonus", leaver))
    assert paid.received(leaver) == [[270]]


def test_someone_who_left_on_the_closing_questions_is_owed_their_pay(paid_study):
    paid = paid_study(closing=[{"name": "why", "prompt": "Why?", "type": "text"}])
    assert paid.finisher("TIMED-OUT")["participant"].view["type"] == "questions"
    paid.post("/check")
    assert (paid.states("pay"), [*paid.disagreements()]) == (["owed"], ["timed_out"])


def test_a_finisher_who_withdrew_is_paid_without_their_id_coming_back(paid_study, server):
    paid = paid_study()
    gone = paid.finisher()
    paid.post("/check")
    server.http.post(f"{gone['participant'].url}/withdraw", json={}).raise_for_status()
    paid.post("/check")
    assert paid.disagreements() == {}
    paid.confirm(paid.review("approve", gone))
    paid.confirm(paid.review("bonus", gone))
    paid.prolific.catch_up()
    paid.post("/check")
    assert (gone["status"], paid.received(gone), paid.states()) == ("APPROVED", [[30]], ["paid"])
    tables = ["dues", "payouts", "payment_batches", "pay_states", "submissions", "activity"]
    stored = str([server.sql(f"SELECT * FROM {table}") for table in tables])
    assert [secret for secret in (gone["person"], gone["id"], TOKEN) if secret in stored] == []


def test_after_all_ids_are_erased_an_export_does_not_store_them_and_lists_still_work(
    paid_study, prolific, server
):
    paid = paid_study(api=False)
    one = paid.finisher()
    stranger = prolific.add_submission(paid.theirs["id"], "AWAITING REVIEW")
    paid.upload()
    assert stranger["person"] in paid.get("/reconcile").text
    server.sql("UPDATE studies SET status = 'closed' WHERE id = ?", paid.study.id)
    with server.database() as database, database.write() as connection:
        erasure.erase_platform_ids(connection, paid.study.name, "test")
    stranger["status"] = "APPROVED"
    paid.upload()
    assert paid.disagreements() == {"no_data": set()}
    assert pasted_from(paid.review("approve", one, ids=paid.export())) == [one["person"]]
    assert pasted_from(paid.confirm(paid.review("bonus", one))) == []
    found = paid.post(paid.last_payment(), ids=paid.export().upper())
    assert pasted_from(found) == [f"{one['person']},0.30"]
    assert one["person"] not in str(server.sql("SELECT * FROM submissions"))


def test_a_list_to_approve_approves_nobody_until_an_export_says_so(paid_study):
    paid = paid_study(api=False)
    one = paid.finisher()
    paid.upload(older := paid.export())
    assert pasted_from(paid.review("approve", one)) == [one["person"]]
    assert paid.states("pay") == ["owed"]
    one["status"] = "APPROVED"
    paid.upload()
    paid.upload(older)
    assert paid.states("pay") == ["approved"]


def test_another_studys_export_is_refused_even_if_the_same_people_took_it(paid_study):
    paid = paid_study(api=False)
    one = paid.finisher("APPROVED")
    assert "another study" in text_of(paid.upload(paid.export().replace(one["id"], "a" * 24)))
    assert paid.states("pay") == ["owed"]


def test_a_failing_sync_raises_an_alert_and_viewers_see_no_ids(paid_study, prolific, server):
    paid = paid_study()
    one, viewer = paid.finisher(), Researcher(server, paid.study, "viewer")
    paid.post("/check")
    prolific.fail(paid.theirs["id"], error(403, f"{TOKEN} may not see {one['person']}"), times=9)
    paid.post("/check")
    study = paid.path.removesuffix("/pay")
    pages = [viewer.get(study + page).text for page in ("", "/pay", "/participants/1")]
    assert "not coming through" in pages[0]
    assert "Awaiting review" in pages[2]
    assert not any(secret in page for page in pages for secret in (TOKEN, one["person"]))
    closed = ("/owed", "/reconcile", "/prolific", "/payments.csv", "/payments/1")
    assert {paid.get(page, viewer).status_code for page in closed} == {403}


CLEAN = (
    "Submission id,Participant id,Status,Completion code,Language\nA1,b2,TIMED-OUT,C1,Français\n"
)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("cp1252"),
        CLEAN.replace(",", ";").replace("\n", "\r\n").encode(),
        CLEAN.replace(",", "\t").replace("\n", "\r").lower().encode(),
        f"My study\n\n{CLEAN},,,,\n{CLEAN.splitlines()[0]}".replace("TIMED-", "Timed ").encode(),
        b'status,session_id,participant_id,entered_code\n"TIMED-OUT", a1 ,b2,C1',
    ],
)
def test_an_export_reads_the_same_however_it_was_saved(saved):
    [read] = read_export(saved, "The file")
    assert (read.id, read.person, read.status, read.code.upper()) == ("a1", "b2", "TIMED-OUT", "C1")


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        (CLEAN.replace("b2", "5.1E+23"), "line 2: the Participant id is missing or damaged"),
        (CLEAN.replace("TIMED-OUT", "FINE"), "line 2: the Status is none of"),
        (CLEAN.replace("Status", "State"), "no column named Status"),
        (CLEAN.replace("Français", '"Fr'), "line 2: a double quote"),
        ("", "is empty"),
    ],
)
def test_a_damaged_export_is_refused_with_the_cause(saved, message):
    with pytest.raises(InputError, match=message):
        read_export(saved.encode(), "The file")
