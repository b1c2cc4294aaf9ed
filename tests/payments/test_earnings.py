import json
from concurrent.futures import ThreadPoolExecutor
from math import comb

import pytest

from categorylab.background.jobs import bonus as bonus_job
from categorylab.errors import InputError
from categorylab.opening.checklist import checklist
from categorylab.recruiters.custom import Custom
from categorylab.recruiters.plain import Plain
from categorylab.studies import files
from categorylab.studies.catalog import Study
from categorylab.studies.pay import Pay
from http_participant import ONE_CELL, Participant
from paid_study import PAY, text_of
from platform_stand_in import recruit


def dues_of(paid):
    query = "SELECT reward, bonus FROM dues WHERE study_id = ? ORDER BY participant"
    return [tuple(row.values()) for row in paid.server.sql(query, paid.study.id)]


def with_pay(preset, task=(), **pay):
    fields = files.load(preset).model_dump()
    return files.validate(fields | {"pay": pay, "task": fields["task"] | dict(task)}, "file")


def test_a_bonus_is_exact_rounded_down_and_capped():
    pay = Pay(bonus_amount=1, bonus_every=3, bonus_cap=50)
    assert [pay.bonus(points) for points in (0, 2, 3, 149, 150, 999)] == [0, 0, 1, 49, 50, 50]


@pytest.mark.parametrize(
    ("preset", "pay", "message"),
    [
        ("amoeba-structure", {"amount": 2.4}, r"pay\.amount"),
        ("amoeba-structure", {"bonus_amount": 1}, "bonus_cap"),
        ("sorting", {"bonus_amount": 1, "bonus_cap": 9, "bonus_for": "points"}, "has no points"),
    ],
)
def test_pay_that_cannot_be_meant_is_refused(preset, pay, message):
    with pytest.raises(InputError, match=message):
        with_pay(preset, **pay)


def test_once_promised_pay_can_rise_but_not_fall():
    before = Pay(amount=240)
    assert Pay(amount=300).broken_promise(before) is None
    assert Pay(amount=100, currency="GBP").broken_promise(Pay()) is None
    assert "only be raised" in Pay(amount=239).broken_promise(before)
    assert "only be raised" in Pay(amount=240, currency="GBP").broken_promise(before)


def test_the_instructions_state_the_bonus_that_is_then_recorded(paid_study):
    by_points = PAY | {"bonus_for": "points", "bonus_amount": 1, "bonus_every": 5}
    paid = paid_study(api=False, pay=by_points)
    participant = paid.arrive()["participant"]
    assert "of £0.01 for every 5 points, up to £1.00" in participant.view["html"]
    paid.play(participant)
    paid.finisher(right=1)
    assert dues_of(paid) == [(240, 5), (240, 2)]  # 13 points a right answer, with the timer.

    reworded = paid_study(api=False, texts={"bonus_right_answer": "Je {bonus_amount}!"})
    assert "Je £0.15!" in reworded.arrive()["participant"].view["html"]
    assert "bonus" not in paid_study(api=False, pay={}).arrive()["participant"].view["html"]


def test_a_sorting_study_pays_for_right_answers(server):
    task = {"supervision": ["supervised"], "trials": 3, "practice": False}
    study = server.study("sorting", task=task, pay=PAY, comprehension=[])
    participant = Participant(server, study.path)
    responses = {
        "sort": {"sort_ms": 900, "item_px": 50},
        "choice": {"choice": 0, "rt_ms": 900, "input": "mouse"},
    }
    while participant.view["type"] != "finished":
        participant.send(responses.get(participant.view["type"]))
    right = sum(row["correct"] for row in server.rows("sorting_questions", study))
    [due] = server.sql("SELECT bonus FROM dues WHERE study_id = ?", study.id)
    assert due["bonus"] == 15 * right


def test_the_last_form_sent_six_times_earns_one_code_and_one_bonus(paid_study):
    paid = paid_study(closing=[{"name": "why", "prompt": "Why?", "type": "text"}])
    one = paid.finisher("ACTIVE")
    with ThreadPoolExecutor(6) as pool:
        replies = [*pool.map(one["participant"].post, [{"answers": {}}] * 6)]
    assert len({reply.raise_for_status().text for reply in replies}) == 1
    assert dues_of(paid) == [(240, 30)]
    one["status"] = "AWAITING REVIEW"
    paid.post("/check")
    paid.confirm(paid.review("bonus", one))
    assert paid.received(one) == [[30]]


def test_only_live_finishers_earn_and_exclusion_takes_nothing_back(paid_study, server):
    paid = paid_study(api=False)
    paid.play(Participant(server, paid.study.pilot_path))
    for way in ("stop", "withdraw"):
        participant = paid.arrive()["participant"].go_to("trial")
        server.http.post(f"{participant.url}/{way}", json={}).raise_for_status()
    excluded = paid.finisher()
    server.sql("UPDATE sessions SET excluded_by = 'hand' WHERE study_id = ?", paid.study.id)
    paid.upload()
    assert dues_of(paid) == [(0, 0), (0, 0), (240, 30)]
    assert "Make a bonus list for 1 person" in text_of(paid.review("bonus", excluded))


def test_pay_above_the_published_reward_goes_into_the_bonus(paid_study):
    paid = paid_study(pay=PAY | {"amount": 300})
    paid.finisher()
    assert dues_of(paid) == [(240, 90)]


def test_people_from_elsewhere_are_listed_and_marked_as_paid(paid_study, server):
    paid = paid_study(api=False)
    recruit(server, paid.study, Plain())
    for _ in range(2):
        paid.play(Participant(server, paid.study.path))
    first = {"number": 1}
    review = paid.review("direct", first)
    assert "Mark £2.70 as paid" in text_of(review)
    paid.confirm(review)
    assert paid.states() == paid.states("pay") == ["paid", "owed"]
    assert "£2.40 Paid" in text_of(paid.owner.get(paid.path.replace("/pay", "/participants/1")))
    paid.decide("undo", first)
    paid.decide("unpaid", first)
    assert paid.states() == ["owed", "owed"]


def test_the_cost_comes_first_and_then_the_real_hourly_rate(paid_study, server):
    paid = paid_study(api=False)
    assert "£63.99 to £90.65 to fill 20 places" in text_of(paid.get())
    with server.database() as database, database.read() as connection:
        items = [item.text for item in checklist(connection, paid.study)]
    assert any("costs at most £90.65, assuming a fee of 33.3%" in item for item in items)
    overview = paid.path.removesuffix("/pay")
    for minutes, too_low in [(24, False), (36, True), (300, True)]:
        number = paid.finisher()["number"]
        query = "UPDATE sessions SET started_at = 0, finished_at = ? WHERE participant = ?"
        server.sql(f"{query} AND study_id = ?", minutes * 60, number, paid.study.id)
        assert ("Prolific’s minimum is £6.00" in paid.owner.get(overview).text) == too_low
    assert "£4.00 an hour before bonuses, at 36.0 minutes" in text_of(paid.get())


def test_the_forecast_caps_each_person_and_counts_the_timer_for_a_fast_guesser():
    task = ONE_CELL | {"timer": "crossed", "blocks": 1, "trials_per_block": 20}
    pay = {"bonus_amount": 1, "bonus_for": "points", "bonus_cap": 150}
    study = Study(1, "s", "draft", "", with_pay("amoeba-structure", task, **pay))
    untimed, timed = json.loads(bonus_job.run(None, study, None, print)["bonuses.json"]).values()
    capped = sum(comb(20, right) * min(14 * right, 150) for right in range(21)) / 2**20
    assert (untimed["Fast guesser"], timed["Fast guesser"]) == (50, round(capped))
    assert untimed["Random learner"] == 50 < untimed["Optimal learner"] < 90


def test_the_sorting_model_earns_more_than_guessing():
    task = {"supervision": ["supervised"], "coherence": [1.0], "trials": 10}
    task["shapes"] = [{"categories": 2, "items_per_category": 4}]
    definition = with_pay("sorting", task, bonus_amount=10, bonus_cap=999)
    stored = bonus_job.run(None, Study(1, "s", "draft", "", definition), None, lambda *_: None)
    [bonuses] = json.loads(stored["bonuses.json"]).values()
    assert bonuses["Fast guesser"] == 100 < bonuses["Hierarchical model"] <= 200


def test_every_trial_earns_the_pay_on_any_platform_even_if_the_page_is_then_closed(paid_study):
    paid = paid_study(api=False, closing=[{"name": "why", "prompt": "Why?", "type": "text"}])
    recruit(paid.server, paid.study, Custom())
    person = Participant(paid.server, f"{paid.study.path}?id=R1")
    paid.play(person)
    assert (person.view["type"], dues_of(paid)) == ("questions", [(240, 30)])
    assert "R1" in paid.get("/owed").text
    person.go_to("finished")
    assert dues_of(paid) == [(240, 30)]


def test_a_returned_finisher_gets_what_prolific_advertised_where_that_is_more(paid_study):
    paid = paid_study(pay=PAY | {"amount": 200})
    returned = paid.finisher("RETURNED")
    paid.post("/check")
    paid.confirm(paid.review("bonus", returned))
    assert paid.received(returned) == [[270]]
