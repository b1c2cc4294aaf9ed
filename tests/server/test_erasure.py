"""Stopping, withdrawing and erasure."""

import json
import secrets
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from categorylab.datasets import export
from categorylab.errors import InputError
from categorylab.ethics import erasure
from categorylab.opening.clearing import clear_pilot
from categorylab.recruiters import setups
from categorylab.recruiters.lab import issue_tickets
from categorylab.recruiters.prolific import Prolific
from categorylab.recruiters.registry import RECRUITERS
from categorylab.reports.options import AnalysisOptions
from categorylab.settings import Settings
from categorylab.store import jobs, predictions
from categorylab.store.database import Database
from categorylab.studies import computing
from http_participant import ONE_CELL, SHORT, Participant, consent, page_config
from http_researcher import Researcher
from live_server import Server, wait_until
from stored_results import add_job, state_of

TASK = ONE_CELL | SHORT
PROLIFIC = Prolific()
# In a process of its own: closing any handle on a SQLite file drops that process's locks on it.
SEARCH = """
import pathlib, sys
files = [path for path in pathlib.Path(sys.argv[1]).rglob("*") if path.is_file()]
for marker in sys.argv[2:]:
    print(*(path.name for path in files if marker.encode() in path.read_bytes()))
"""


def files_holding(home, *markers):
    search = [sys.executable, "-S", "-c", SEARCH, home, *markers]
    return set(subprocess.check_output(search, text=True).split())


def leave(person, how):
    reply = person.http.post(f"{person.url}/{how}", json={})
    assert reply.status_code == 200, reply.text
    return reply.json()["next"]


def marked(server, study, step="finished"):
    """A participant from Prolific whose free text and ids all hold one random marker."""
    with server.database() as database, database.write() as connection:
        setups.save(connection, study.id, PROLIFIC, "ada")
    marker = secrets.token_hex(8)
    ids = "&".join(f"{name}=id-{marker}" for name in ("PROLIFIC_PID", "STUDY_ID", "SESSION_ID"))
    person = Participant(server, f"{study.path}?{ids}")
    person.send({"answers": {"country": f"text-{marker}"}})
    return person.go_to(step), marker


def close(server, study):
    server.sql("UPDATE studies SET status = 'closed' WHERE id = ?", study.id)


def test_only_withdrawal_deletes_responses_from_exports_and_analyses(server):
    study = server.study(task=TASK, assignment={"quota": 3})
    closes_tab, stops, withdraws = (Participant(server, study.path).go_to("rest") for _ in "abc")
    assert not consent(server, study.path).is_success
    rest = stops.view["step"]
    assert leave(stops, "stop") == leave(stops, "stop") == stops.load()["next"]
    assert stops.view["type"] == "stopped"
    assert stops.post({}, rest).status_code == 409
    with ThreadPoolExecutor(4) as pool:
        assert {view["type"] for view in pool.map(leave, [withdraws] * 4, ["withdraw"] * 4)} == {
            "withdrawn"
        }
    assert withdraws.post({}).status_code == 404
    assert "deleted" in page_config(server.http.get(withdraws.url))["erased"]["html"]

    statuses = [(r["participant"], r["status"]) for r in server.exported(study, "participants.csv")]
    assert statuses == [("1", "active"), ("2", "stopped")]
    for name in ("trials.csv", "answers.csv"):
        assert {row["participant"] for row in server.exported(study, name)} == {"1", "2"}
    with server.database() as database:
        _, dataset = computing.study_data(database, study.name, "live")
    assert dataset.responses["participant"].tolist() == [1, 1, 1, 2, 2, 2]
    # Both places are free, and the erased number is never used again.
    assert [consent(server, study.path).is_success for _ in "abc"] == [True, True, False]
    assert [row["participant"] for row in server.sessions(study)] == [1, 2, 4, 5]
    closes_tab.go_to("finished")


def test_whoever_has_done_every_trial_keeps_their_place_and_their_pay(server):
    study = server.study(task=TASK, assignment={"quota": 2}, pay={"amount": 250})
    stops = Participant(server, study.path).go_to("questions", section="closing")
    finisher = Participant(server, study.path).go_to("finished")
    view = leave(stops, "stop")
    assert (view["type"], view["code"]) == ("stopped", server.sessions(study)[0]["completion_code"])
    assert view["code"]
    assert leave(finisher, "stop") == finisher.view
    assert not consent(server, study.path).is_success
    view = leave(finisher, "withdraw")
    assert (view["type"], view["code"]) == ("withdrawn", finisher.view["code"])
    owed = server.sql("SELECT reward FROM dues WHERE study_id = ?", study.id)
    assert owed == [{"reward": 250}] * 2


def test_someone_let_in_by_a_guessable_id_can_stop_but_not_withdraw(server):
    study = server.study(task=TASK)
    person, _ = marked(server, study, "rest")
    guessed = "UPDATE identities SET resumed_by_guessable_id = true WHERE session_id = ?"
    server.sql(guessed, server.sessions(study)[0]["id"])
    assert not page_config(server.http.get(person.url))["may_withdraw"]
    assert server.http.post(f"{person.url}/withdraw", json={}).status_code == 403
    assert leave(person, "stop")["type"] == "stopped"
    assert len(server.trials(study)) == 3


def test_erased_data_leaves_every_file_despite_an_export_and_a_crash(tmp_path):
    # Backups keep erased data until they expire.
    with Server(tmp_path, CATEGORYLAB_DATABASE_URL="", CATEGORYLAB_BACKUP_HOURS="0") as server:
        study, other = server.study(task=TASK), server.study(task=TASK)
        (_, kept), (person, marker), (_, erased), _ = (marked(server, study) for _ in range(4))
        server.http.post(f"{person.url}/errors", json={"message": marker}).raise_for_status()
        traces = (marker, person.url.split("/")[-1], server.sessions(study)[1]["completion_code"])
        report = add_job(server, study, marker * 2000)
        running = add_job(server, study)
        power = add_job(server, other, marker, "power", "simulated", pilot=study.name)
        unrelated = add_job(server, study, "report", "power", "simulated", pilot="")
        with server.database() as database:
            with database.write() as connection:
                predictions.add(connection, study.id, {"key": marker.encode()})
            with database.read() as connection:
                download = export.stream_file(connection, study, "live", "trials.csv")
                assert next(download)
                leave(person, "withdraw")
                assert files_holding(server.home, marker)
                assert "traces may remain" in Researcher(server).get(f"/studies/{study.name}").text
                server.kill()
                download.close()
            with database.write() as connection:
                jobs.finish(connection, running, {"report.html": marker.encode()})
                assert erasure.scrub_is_due(connection)
            # An open connection keeps SQLite from tidying its log away by itself.
            assert files_holding(server.home, marker)
            server.sql("DELETE FROM installation WHERE name LIKE 'last %scrubbing'")
            server.start()
            wait_until(
                lambda: not server.sql("SELECT * FROM installation WHERE name = 'scrub_due'")
            )
            assert files_holding(server.home, *traces) == set()
            assert [state_of(server, job) for job in (report, running, power, unrelated)] == [
                *[("outdated", 0)] * 3,
                ("done", 1),
            ]

            owner = Researcher(server, study, "owner")
            assert files_holding(server.home, erased)
            owner.post(f"/studies/{study.name}/participants/3/erase")
            wait_until(lambda: not files_holding(server.home, erased))
            close(server, study)
            assert files_holding(server.home, f"id-{kept}")
            owner.post(f"/studies/{study.name}/erase-ids")
            wait_until(lambda: not files_holding(server.home, f"id-{kept}"))
            assert files_holding(server.home, f"text-{kept}")
        hashes = "SELECT person_hash FROM {} WHERE study_id = ? AND participant = 2"
        (due,) = server.sql(hashes.format("dues"), study.id)
        assert server.sql(hashes.format("erasures"), study.id) == [due] != [{"person_hash": None}]


def test_an_analysis_under_way_stores_nothing_after_a_withdrawal(server, monkeypatch):
    study = server.study(task=TASK)
    person = Participant(server, study.path).go_to("finished")

    def report(_task, _dataset, options, _progress):
        options.cache["key"] = b"about them"
        leave(person, "withdraw")
        return {}

    monkeypatch.setattr(type(study.definition.task), "report", report)
    with server.database() as database, pytest.raises(InputError, match="erased during"):
        computing.analyse(database, study, "live", AnalysisOptions(), lambda *_: None)
    assert server.sql("SELECT * FROM predictions WHERE study_id = ?", study.id) == []


def test_only_an_owner_erases_and_ids_only_of_a_closed_study(server):
    study = server.study(task=TASK, pay={"amount": 250})
    (_, first), (person, _) = marked(server, study), marked(server, study, "trial")
    owner, editor = Researcher(server, study, "owner"), Researcher(server, study, "editor")
    one, ids = (f"/studies/{study.name}/{end}" for end in ("participants/2/erase", "erase-ids"))
    assert [editor.post(url).status_code for url in (one, ids)] == [403, 403]
    owner.post(ids)
    assert "is not closed" in owner.get(f"/studies/{study.name}").text
    close(server, study)
    assert ids in owner.get(f"/studies/{study.name}").text
    assert "outstanding for 1 participant. The study still has 1" in owner.get(ids).text
    assert "pay is outstanding" in owner.get(one.replace("/2/", "/1/")).text
    assert "pay is outstanding" not in owner.get(one).text

    assert [owner.post(one).status_code for _ in "ab"] == [302, 404]
    assert person.post({}).json()["refusal"] == "unknown_link"
    stored = "SELECT i.* FROM identities i JOIN sessions s ON s.id = session_id WHERE study_id = ?"
    (before,) = server.sql(stored, study.id)
    assert before["person"] == f"id-{first}"
    done = server.run("erase", "ids", study.name, stdin="y\n")
    assert "outstanding" in done.stderr
    assert server.sql(stored, study.id) == [before | dict.fromkeys(["person", "visit", "details"])]
    assert ids not in owner.get(f"/studies/{study.name}").text

    server.run("erase", "participant", study.name, 1, stdin="n\n", check=False)
    assert len(server.sessions(study)) == 1
    server.run("erase", "participant", study.name, 1, "--yes")
    assert server.sessions(study) == []
    log = server.sql("SELECT who, what FROM activity WHERE study_id = ? ORDER BY id", study.id)
    assert [tuple(row.values()) for row in log[-3:]] == [
        (owner.email, "Erased live participant 2"),
        ("command line", "Erased the platform ids of 1 participant"),
        ("command line", "Erased live participant 1"),
    ]


def test_a_preview_that_withdrew_is_not_counted_once_the_pilot_is_cleared(server):
    study = server.study(task=TASK)
    for path in (study.path, study.pilot_path):
        leave(Participant(server, path), "withdraw")
    kinds = "SELECT kind FROM erased_counts WHERE study_id = ? ORDER BY kind"
    assert server.sql(kinds, study.id) == [{"kind": "live"}, {"kind": "preview"}]
    with server.database() as database:
        clear_pilot(database, study, "ada")
    assert server.sql(kinds, study.id) == [{"kind": "live"}]


def test_a_lab_link_is_an_id_too(server):
    study = server.study(task=TASK)
    with server.database() as database, database.write() as connection:
        setups.save(connection, study.id, RECRUITERS["lab"](), "ada")
        codes = issue_tickets(connection, study.id, 3, "ada")
    first, _ = (Participant(server, f"{study.path}?ticket={code}") for code in codes[:2])
    stored = "SELECT code FROM tickets WHERE study_id = ? ORDER BY id"
    leave(first, "withdraw")
    assert [row["code"] for row in server.sql(stored, study.id)] == [None, *codes[1:]]
    close(server, study)
    Researcher(server).post(f"/studies/{study.name}/erase-ids")
    assert [row["code"] for row in server.sql(stored, study.id)] == [None, None, codes[2]]


def test_erasures_are_made_again_in_a_backup(server, tmp_path):
    study = server.study(task=TASK)
    (_, nameless), (person, gone) = marked(server, study), marked(server, study, "trial")
    copy = tmp_path / "categorylab.sqlite"
    with server.database() as database:
        database.back_up(copy)
        for each in (person, marked(server, study)[0]):
            leave(each, "withdraw")
        close(server, study)
        Researcher(server).post(f"/studies/{study.name}/erase-ids")
        with database.read() as connection:
            records = [each for each in erasure.known(connection) if each["study"] == study.name]
    assert files_holding(tmp_path, gone)
    with Database(Settings(home=tmp_path)) as restored:
        assert erasure.reapply(restored, json.loads(json.dumps(records * 2))) == 2
        assert erasure.reapply(restored, records) == 0
        assert files_holding(tmp_path, gone, f"id-{nameless}") == set()
        with restored.read() as connection:
            assert all(record in erasure.known(connection) for record in records)
    with closing(sqlite3.connect(copy)) as db:
        left = db.execute("SELECT participant FROM sessions WHERE study_id = ?", [study.id])
        assert left.fetchall() == [(1,)]
