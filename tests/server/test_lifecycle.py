"""From draft to archive, and deleting."""

import pytest

from categorylab.errors import InputError
from categorylab.opening import lifecycle
from categorylab.recruiters import setups
from categorylab.recruiters.prolific import Prolific
from http_participant import ONE_CELL, SHORT, Participant, consent
from http_researcher import Researcher
from live_server import run_here

TASK = SHORT | ONE_CELL
UNFILLED = {"consent": "This study is run by [[your name]]."}


def status_of(server, study):
    found = server.sql("SELECT status FROM studies WHERE name = ?", study.name)
    return found[0]["status"] if found else "deleted"


def study_command(server, *arguments, succeeds=True):
    done = run_here("study", *arguments, home=server.home, **server.environment)
    assert (done.exit_code == 0) == succeeds, done.output
    return done


def test_a_placeholder_keeps_a_study_shut_on_the_page_and_at_the_command_line(server):
    study = server.study(opened=False, texts=UNFILLED)
    editor = Researcher(server, study, "editor")
    assert "[[your name]]" in editor.get(f"/studies/{study.name}/checklist").text
    refusal = editor.post(f"/studies/{study.name}/open")
    assert "cannot open yet" in editor.get(refusal.headers["location"]).text
    assert "[[your name]]" in study_command(server, "open", study.name, succeeds=False).stderr
    assert status_of(server, study) == "draft"


def test_a_placeholder_in_a_question_counts_and_a_markdown_link_does_not(server):
    question = {"name": "lab", "prompt": "Have you been to [[the lab]]?", "type": "text"}
    asking = server.study(opened=False, closing=[question])
    linking = server.study(opened=False, texts={"consent": "See [[1]](https://example.org)."})
    with server.database() as database, database.write() as connection:
        with pytest.raises(InputError, match=r"closing\.1\.prompt"):
            lifecycle.move(connection, asking.name, "open", "test")
        assert lifecycle.move(connection, linking.name, "open", "test").status == "open"


def test_the_commands_take_a_preset_from_draft_to_deletion(server):
    name = "through-commands"
    study_command(server, "create", "sorting", "--name", name)
    opened = study_command(server, "open", name)
    assert opened.stdout == f"{server.url}/s/{name}\n"
    assert "No preview has reached the last page" in opened.stderr
    for command, status in [("pause", "paused"), ("close", "closed"), ("archive", "archived")]:
        study_command(server, command, name)
        assert server.sql("SELECT status FROM studies WHERE name = ?", name) == [{"status": status}]
    study_command(server, "delete", name, "--yes")
    assert server.sql("SELECT id FROM studies WHERE name = ?", name) == []


@pytest.mark.parametrize("status", ["paused", "closed"])
def test_those_under_way_can_finish_and_nobody_new_gets_in(server, status):
    study = server.study(task=TASK)
    under_way = Participant(server, study.path).go_to("trial")
    editor = Researcher(server, study, "editor")
    editor.post(f"/studies/{study.name}/{status}")
    assert consent(server, study.path).status_code == 403
    assert under_way.go_to("finished").view["code"]

    editor.post(f"/studies/{study.name}/open")
    assert consent(server, study.path).status_code == 200
    log = server.sql("SELECT who, what FROM activity WHERE study_id = ? ORDER BY id", study.id)
    assert log[-2] == {"who": editor.email, "what": f"Changed the status from open to {status}"}


def test_pausing_says_that_the_platform_goes_on_recruiting(server):
    plain, recruited, owner = server.study(), server.study(), Researcher(server)
    with server.database() as database, database.write() as connection:
        setups.save(connection, recruited.id, Prolific.model_validate(Prolific.stand_ins), "test")
    for study, reminded in ((plain, False), (recruited, True)):
        page = owner.get(owner.post(f"/studies/{study.name}/paused").headers["location"]).text
        assert ("pause it there too" in page) == reminded


def test_only_a_study_that_admits_nobody_is_archived_and_the_list_folds_it_away(server):
    study = server.study()
    editor = Researcher(server, study, "editor")
    editor.post(f"/studies/{study.name}/archived")
    assert status_of(server, study) == "open"
    for status in ("closed", "archived", "open"):
        editor.post(f"/studies/{study.name}/{status}")
    assert status_of(server, study) == "archived"
    current, archive = editor.get("/").text.split('id="archive"')
    assert f"/studies/{study.name}" not in current
    assert f"/studies/{study.name}" in archive


def test_only_an_owner_deletes_and_never_a_study_that_has_had_live_participants(server):
    piloted, used = server.study(task=TASK, opened=False), server.study(task=TASK)
    Participant(server, piloted.pilot_path).go_to("finished")
    person = Participant(server, used.path)
    editor, owner = Researcher(server, piloted, "editor"), Researcher(server)
    owner.post(f"/studies/{used.name}/closed")

    assert editor.post(f"/studies/{piloted.name}/delete").status_code == 403
    owner.post(f"/studies/{used.name}/delete")
    assert len(server.sessions(used)) == 1
    server.http.post(f"{person.url}/withdraw", json={}).raise_for_status()
    owner.post(f"/studies/{used.name}/delete")
    assert status_of(server, used) == "closed"

    owner.post(f"/studies/{piloted.name}/delete")
    assert status_of(server, piloted) == "deleted"
    assert server.sessions(piloted) == []
    assert server.sql("SELECT id FROM activity WHERE what LIKE ?", f"Deleted%{piloted.name}%")


def test_a_study_that_another_refers_to_is_not_deleted(server):
    earlier, later, owner = server.study(opened=False), server.study(), Researcher(server)
    with server.database() as database, database.write() as connection:
        prolific = Prolific.model_validate(Prolific.stand_ins)
        setups.save(connection, later.id, prolific, "test", [earlier.id])
    reply = owner.post(f"/studies/{earlier.name}/delete")
    assert later.name in owner.get(reply.headers["location"]).text
    assert status_of(server, earlier) == "draft"
