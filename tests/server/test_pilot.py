"""Previews from any step, and the dashboard's simulated participants."""

import json
from collections import Counter

import pytest

from categorylab.participation.outline import outline
from http_participant import ONE_CELL, SHORT, Participant
from http_researcher import Researcher
from live_server import wait_until

TWO_CELLS = SHORT | ONE_CELL | {"timer": "crossed"}
TWO_ROUNDS = {
    "trials": 2,
    "coherence": [1.0],
    "shapes": [
        {"categories": 2, "items_per_category": 2},
        {"categories": 3, "items_per_category": 3},
    ],
}


def preview(editor, study, step, condition=""):
    """What the researcher's browser is told when it arrives."""
    sent = editor.post(f"/studies/{study.name}/pilot/preview", step=step, condition=condition)
    claim = editor.server.http.post(f"{sent.headers['location']}/claim", json={"page": "a" * 8})
    return claim.raise_for_status().json()


def step_named(study, name):
    return [step.name for step in outline(study.definition)].index(name)


def simulate(editor, study, **fields):
    return editor.post(f"/studies/{study.name}/pilot", **fields)


def bots_jobs(server, study):
    found = server.sql("SELECT status FROM jobs WHERE study_id = ? AND type = 'bots'", study.id)
    return [job["status"] for job in found]


@pytest.mark.parametrize(
    ("preset", "task"), [("amoeba-structure", TWO_CELLS), ("sorting", TWO_ROUNDS)]
)
def test_a_preview_starts_at_any_step_and_is_never_live(server, preset, task):
    study = server.study(preset, task=task)
    editor = Researcher(server, study, "editor")
    steps = range(len(outline(study.definition)))
    replies = [preview(editor, study, step) for step in steps]
    assert [reply["next"]["step"] for reply in replies] == list(steps)
    assert {"screened_out", "finished"} <= {reply["next"]["type"] for reply in replies}
    assert not any(reply["feedback"] for reply in replies)
    assert {session["kind"] for session in server.sessions(study)} == {"preview"}
    assert server.rows("interruptions", study) == []


def test_a_previewed_rest_shows_the_blocks_before_it_in_the_chosen_cell(server):
    study = server.study(task=SHORT, opened=False)
    step = step_named(study, "Rest after block 2")
    view = preview(Researcher(server), study, step, "single/16/no-timer")["next"]
    trials = server.trials(study)
    right = [sum(t["correct"] for t in trials if t["block"] == block) for block in (1, 2)]
    assert view["blocks"] == [[3, count, 5 * count] for count in right]
    assert {(len(trial["features"]), trial["input"]) for trial in trials} == {(16, "simulated")}


def test_a_sorting_preview_shows_the_chosen_condition_in_every_round(server):
    study = server.study("sorting", task=TWO_ROUNDS, opened=False)
    editor = Researcher(server)
    by_label = {label: name for name, label in study.definition.task.preview_conditions().items()}
    own_sort = by_label["Unsupervised, coherence 1, 3 categories of 3"]
    view = preview(editor, study, step_named(study, "Round 2: sort"), own_sort)["next"]
    assert (view["supervised"], len(view["items"])) == (False, 9)
    (first,) = server.rows("sorting_sorts", study)
    assert (first["supervised"], first["categories"]) == (False, 3)


@pytest.mark.parametrize("fields", [{"step": 999}, {"step": -1}, {"condition": "none/such"}])
def test_a_preview_of_what_the_design_lacks_is_explained_and_stores_nothing(server, fields):
    study, editor = server.study(task=SHORT), Researcher(server)
    reply = editor.post(f"/studies/{study.name}/pilot/preview", **fields)
    assert "The design has no such" in editor.get(reply.headers["location"]).text
    assert server.sessions(study) == []


def test_one_button_fills_the_cells_and_another_clears_all_but_live_data(server):
    study = server.study(task=TWO_CELLS)
    editor = Researcher(server, study, "editor")
    Participant(server, study.path).go_to("finished")
    live = server.snapshot(study)
    Participant(server, study.pilot_path)

    simulate(editor, study, count=22, model="optimal")
    wait_until(lambda: bots_jobs(server, study) == ["done"])
    bots = [s for s in server.sessions(study) if s["kind"] == "simulated"]
    assert {(bot["status"], bot["simulated_model"], bot["trials"]) for bot in bots} == {
        ("finished", "optimal", 6)
    }
    assert list(Counter(bot["cell"] for bot in bots).values()) == [11, 11]

    editor.post(f"/studies/{study.name}/pilot/clear")
    assert server.snapshot(study) == live
    assert bots_jobs(server, study) == []


def test_the_command_clears_too_and_says_how_many(server):
    study = server.study(task=TWO_CELLS)
    Participant(server, study.pilot_path)
    assert "cleared: 1." in server.run("study", "clear", study.name).stderr
    assert server.sessions(study) == []


def test_live_participants_go_on_during_a_simulation_and_clearing_stops_it(server):
    study, later = server.study(task=TWO_CELLS), server.study(task=TWO_CELLS)
    editor = Researcher(server)
    simulate(editor, study, count=1000, model="random")
    wait_until(lambda: server.sessions(study))
    Participant(server, study.path).go_to("finished")
    assert bots_jobs(server, study) == ["running"]

    editor.post(f"/studies/{study.name}/pilot/clear")
    # Jobs run in turn, so the first has ended once this one has.
    simulate(editor, later, count=1, model="random")
    wait_until(lambda: bots_jobs(server, later) == ["done"])
    assert [session["kind"] for session in server.sessions(study)] == ["live"]


@pytest.mark.parametrize(
    "fields", [{"count": 0}, {"count": 1001}, {"count": "many"}, {"model": "hbm"}], ids=json.dumps
)
def test_a_mistake_in_the_form_starts_no_simulation(server, fields):
    study = server.study()
    reply = simulate(Researcher(server), study, **{"count": 5, "model": "rule"} | fields)
    assert "is-invalid" in reply.text
    assert bots_jobs(server, study) == []
