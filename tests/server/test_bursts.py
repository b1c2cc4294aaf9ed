import time

from categorylab.background import chores
from categorylab.discovery import modules_in
from categorylab.settings import Settings
from categorylab.store.database import Database
from categorylab.studies import bursts
from http_participant import ONE_CELL, SHORT, Participant, consent
from http_researcher import Researcher
from live_server import wait_until


def study_for(server, people):
    return server.study(task=ONE_CELL | SHORT, assignment={"quota": people})


def let_pass(server, study, seconds):
    moved = "started_at = started_at - ?, place_until = place_until - ?"
    server.sql(f"UPDATE sessions SET {moved} WHERE study_id = ?", seconds, seconds, study.id)


def holders(server, study):
    with server.database() as database, database.write() as connection:
        bursts.take_back(connection, study, time.time())
    return sum(row["place_until"] > time.time() for row in server.sessions(study))


def test_a_burst_that_goes_nowhere_gives_its_places_back_and_raises_an_alert(server):
    study = study_for(server, 14)
    playing = Participant(server, study.path).go_to("trial")
    playing.send()
    reading, away = Participant(server, study.path), Participant(server, study.path)
    Participant(server, study.path).send()
    for _ in range(10):
        consent(server, study.path)
    assert holders(server, study) == 14
    assert consent(server, study.path).json()["refusal"] == "full"

    let_pass(server, study, 80)
    server.http.post(f"{reading.url}/present").raise_for_status()
    let_pass(server, study, 80)
    alerts = wait_until(
        lambda: server.sql("SELECT name, times FROM arrival_alerts WHERE study_id = ?", study.id)
    )
    assert alerts == [{"name": "burst", "times": 12}]
    assert holders(server, study) == 2
    assert "burst of sign-ups" in Researcher(server).get(f"/studies/{study.name}").text
    assert consent(server, study.path).is_success
    assert away.go_to("finished").view["code"]


def test_a_classroom_of_slow_readers_behind_one_address_keeps_its_places(server):
    study = study_for(server, 12)
    classroom = [Participant(server, study.path) for _ in range(12)]
    for _ in range(4):
        let_pass(server, study, 90)
        assert holders(server, study) == 12
        for reader in classroom:
            server.http.post(f"{reader.url}/present")
    assert server.sql("SELECT * FROM arrival_alerts WHERE study_id = ?", study.id) == []


def test_ordinary_dropping_out_keeps_the_usual_rule(server):
    study = study_for(server, 30)
    people = [Participant(server, study.path) for _ in range(21)]
    let_pass(server, study, 100)
    for person in people[10:]:
        person.send()
    let_pass(server, study, 100)
    assert holders(server, study) == 21


def test_frequent_chores_write_nothing_while_they_have_no_work(tmp_path):
    settings = Settings(home=tmp_path)
    with Database(settings, create=True) as database:
        frequent = [each for each in modules_in(chores.__name__) if each.EVERY_SECONDS < 60]
        assert frequent
        assert [each for each in frequent if chores._take_turn(each, database, settings)] == []
