"""The sorting task over HTTP: what is sent, what is refused and what is stored."""

import json
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from browser_sorter import NO_FORMS, ONE_SORT
from categorylab.errors import InputError
from categorylab.studies import files
from categorylab.tasks.sorting import board, encoding
from categorylab.tasks.sorting.design import MOST_ITEMS
from categorylab.tasks.sorting.payloads import MOST_CHANGES
from http_participant import Participant

LEFT = {"number": 1, "x": 0, "y": 0, "width": 500, "height": 680}
RIGHT = LEFT | {"number": 7, "x": 500}
MOVE = {
    "action": "move_item",
    "start_ms": 10,
    "end_ms": 20.5,
    "input": "mouse",
    "changes": [{"piece": "item", "number": 1, "x": 100, "y": 100}],
}
ANSWER = {"choice": 0, "rt_ms": 900, "input": "mouse"}
PRESET = files.PRESETS["sorting"].read_text()


def work(xs=(100, 300, 700, 900), boxes=(LEFT, RIGHT), moves=(MOVE,)):
    layout = {"items": [{"x": x, "y": 100} for x in xs], "boxes": list(boxes)}
    return {"layout": layout, "moves": list(moves), "move_count": len(moves)}


def finished(**changes):
    return work(**changes) | {"sort_ms": 5000}


def at_sort(server, task=ONE_SORT, **fields):
    study = server.study("sorting", task=task, **NO_FORMS, **fields)
    return study, Participant(server, study.path).go_to("sort")


def save_draft(person, revision, content, **fields):
    body = {"page": person.page, "revision": revision, "content": content} | fields
    return person.http.post(f"{person.url}/steps/{person.view['step']}/draft", json=body)


def drawn_trial(server, study):
    (session,) = server.sessions(study)
    (row,) = server.sql("SELECT plan FROM plans WHERE session_id = ?", session["id"])
    return json.loads(row["plan"])["setup"]["trials"][0]


def conditions(definition, seed):
    trials = definition.task.plan("everyone", Random(seed)).setup["trials"]
    return [tuple(trial["condition"].values()) for trial in trials]


def test_the_preset_is_the_papers_design_in_random_order():
    preset = files.load("sorting")
    assert sorted(conditions(preset, 1)) == sorted(
        (supervised, coherence, *shape)
        for supervised in (True, False)
        for coherence in (0.6, 0.8, 1.0)
        for shape in ((2, 4), (4, 2), (2, 8), (4, 4), (8, 2))
    )
    assert conditions(preset, 1) != conditions(preset, 2)
    assert "about 60 minutes" in preset.wording["consent"]


def test_any_number_of_trials_is_spread_evenly_over_the_conditions():
    longer = files.parse(f"{PRESET}trials = 70".encode(), "study.toml")
    assert Counter(Counter(conditions(longer, 1)).values()) == {2: 20, 3: 10}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("0.6", "60", "task.coherence.1: use a number from 0 to 1"),
        ("0.6", "0.8", "task.coherence: values must all differ"),
        (
            "categories = 8",
            "categories = 9",
            "task.shapes.5.categories: use a whole number from 2 to 8",
        ),
        ("category = 8", "category = 13", "task.shapes.3.items_per_category: .* from 2 to 12"),
        ('"sorting"', '"sort"', "task: .*'classification', 'sorting'"),
    ],
)
def test_a_mistake_in_the_study_file_is_named(old, new, message):
    with pytest.raises(InputError, match=message):
        files.parse(PRESET.replace(old, new).encode(), "study.toml")


def test_every_allowed_shape_fits_the_board_in_its_boxes():
    for categories in range(2, 9):
        for size in range(2, MOST_ITEMS // categories + 1):
            truth = list(range(categories)) * size
            layout = board.in_boxes(truth)
            assert layout.boxes_of_items() == [[category + 1] for category in truth]
            for a, b in combinations(layout.items, 2):
                assert max(abs(a.x - b.x), abs(a.y - b.y)) >= board.ITEM_SIDE


def test_what_is_sent_does_not_depend_on_the_answers():
    task = files.load("sorting").task
    setup, steps = task.plan("everyone", Random(1))
    tally = {"layout": {}, "right": 1}
    sent = [task.show(step, setup, tally, False) for step in steps]
    for trial in setup["trials"]:
        trial["coherent"] = trial["condition"]["coherence"] = None
        if not trial["condition"]["supervised"]:
            trial["categories"] = trial["condition"]["categories"] = None
            trial["condition"]["items_per_category"] = None
        for question in trial["questions"]:
            question.update(right=None, order=None, probe_index=None)
    assert [task.show(step, setup, tally, False) for step in steps] == sent


def test_characters_are_dealt_afresh_and_serve_one_feature_each():
    first, second, *_ = files.load("sorting").task.plan("everyone", Random(1)).setup["trials"]
    assert sorted(first["characters"]) == list(range(1, 81))
    assert first["characters"] != second["characters"]


@pytest.mark.parametrize("first_is_right", [True, False])
def test_feedback_says_how_many_were_right_and_never_which(server, first_is_right):
    study, person = at_sort(server)
    first, second = (question["right"] for question in drawn_trial(server, study)["questions"])
    person.send(finished())
    before = person.view
    reply = person.send(ANSWER | {"choice": first if first_is_right else 1 - first})
    assert reply["feedback"] is None
    changed = {name for name in reply["next"] if reply["next"][name] != before.get(name)}
    assert changed == {"step", "question", "probe", "options"}
    reply = person.send(ANSWER | {"choice": 1 - second if first_is_right else second})
    assert reply == {"feedback": None, "next": {"step": 4, "type": "score", "trial": 1, "right": 1}}
    stored = [row["correct"] for row in server.rows("sorting_questions", study)]
    assert stored == [first_is_right, not first_is_right]


def test_a_true_sort_scores_one_and_can_be_sent_twice(server):
    study, person = at_sort(server)
    truth, step = drawn_trial(server, study)["categories"], person.view["step"]
    reply = person.send(finished(xs=[100 + 600 * category for category in truth]))
    stored = server.snapshot(study)
    assert person.post(finished(), step).json() == reply
    assert server.snapshot(study) == stored
    (sort,) = server.rows("sorting_sorts", study)
    assert encoding.decode_numbers(sort["groups"]) == tuple((1, 7)[each] for each in truth)
    assert (sort["adjusted_rand_index"], sort["sort_ms"]) == (1, 5000)


def test_a_malformed_sort_or_answer_changes_nothing(server):
    study, person = at_sort(server)
    stray = MOVE | {"changes": [{"piece": "item", "number": 5, "x": 1, "y": 1}]}
    sorts = {
        "item 3 must be in exactly one box, not 0": finished(boxes=[LEFT]),
        "item 1 must be in exactly one box, not 0": finished(xs=(500, 300, 700, 900)),
        "exactly one box, not 2": finished(boxes=[LEFT | {"width": 800}, RIGHT]),
        "this trial has 4": finished(xs=(100, 700)),
        "box numbers must all differ": finished(boxes=[LEFT, RIGHT | {"number": 1}]),
        "beyond the board": finished(boxes=[LEFT, RIGHT | {"width": 501}]),
        "valid integer": finished(xs=(100.5, 300, 700, 900)),
        "not there": finished(moves=[stray]),
        "at most 2000 changes": finished(moves=[MOVE | {"changes": MOVE["changes"] * 2001}]),
        "move_count is less": finished() | {"move_count": 0},
        "groups: there is no such field": finished() | {"groups": [1, 1, 1, 1]},
    }
    answers = {"choice": ANSWER | {"choice": 2}, "rt_ms": ANSWER | {"rt_ms": -1}}
    for malformed, sound in ((sorts, finished()), (answers, ANSWER)):
        before = server.snapshot(study)
        for reason, response in malformed.items():
            refusal = person.post(response)
            assert (refusal.status_code, reason in refusal.text) == (400, True), refusal.text
        assert server.snapshot(study) == before
        person.send(sound)


def test_given_groups_cannot_be_changed(server):
    _, person = at_sort(server, ONE_SORT | {"supervision": ["supervised"]})
    assert person.post(finished()).status_code == 400
    assert save_draft(person, 1, work()).status_code == 400


def test_the_longest_sort_that_a_page_can_send_is_accepted(server):
    study, person = at_sort(server)
    box = {"piece": "box", "number": 24, "x": 1000, "y": 680, "width": 1000, "height": 680}
    times = {"start_ms": 99_999_999_999.9, "end_ms": 99_999_999_999.9}
    longest = MOVE | times | {"action": "resize_box", "input": "keyboard", "changes": [box]}
    person.send(finished(moves=[longest] * MOST_CHANGES))
    assert len(server.rows("sorting_moves", study)) == MOST_CHANGES


def test_the_latest_draft_stands_until_the_sort_is_handed_in(server):
    _, person = at_sort(server)
    later = work(boxes=[LEFT])
    for revision, content in ((2, later), (2, later), (1, work(boxes=[]))):
        assert save_draft(person, revision, content).status_code == 200
    assert person.load()["draft"] == {"revision": 2, "content": later}
    person.send(finished())
    assert person.load()["draft"] is None


def test_a_draft_keeps_the_participants_place(server):
    study, person = at_sort(server)
    server.sql("UPDATE sessions SET place_until = 1 WHERE study_id = ?", study.id)
    assert server.exported(study, "participants.csv")[0]["status"] == "dropped"
    save_draft(person, 1, work())
    assert server.exported(study, "participants.csv")[0]["status"] == "active"


def test_a_refused_draft_changes_nothing(server):
    study, person = at_sort(server)
    before = server.snapshot(study)
    assert save_draft(person, 1, work(xs=[100])).status_code == 400
    assert save_draft(person, 1, {"layout": None}).status_code == 400
    assert save_draft(person, 1, work(), page="another-page").status_code == 409
    person.view["step"] += 1
    assert save_draft(person, 1, work()).status_code == 409
    assert server.snapshot(study) == before


def test_bots_play_the_hbm_and_the_export_is_in_the_codebook(server, tmp_path):
    shapes = [{"categories": 2, "items_per_category": 8}]
    study = server.study("sorting", task={"coherence": [1.0], "shapes": shapes, "trials": 8})
    played = server.run("bots", server.url + study.pilot_path, "--count", 2, "--seed", 1)
    assert "2 (hbm)" in played.stdout
    server.run("export", study.name, "--kind", "simulated", "--out", tmp_path)

    trials = server.exported(study, "trials.csv", "simulated")
    assert len(trials) == 32
    # Chance would give 16 right, and agreement near 0.
    assert sum(int(row["correct"]) for row in trials) >= 27
    agreement = [float(row["adjusted_rand_index"]) for row in trials if row["supervised"] == "0"]
    assert sum(agreement) / len(agreement) > 0.7
    codebook = server.exported(study, "codebook.csv")
    for name in ("trials.csv", "sorts.csv", "layouts.csv", "moves.csv"):
        header, first, *_ = (tmp_path / name).read_text().splitlines()
        assert header.split(",") == [row["column"] for row in codebook if row["file"] == name]
        assert first.startswith("1,simulated,")
    assert files.load(str(tmp_path / "design.toml")).task == study.definition.task


def test_encodings_keep_leading_zeros_and_refuse_other_text():
    items = ((0, 0, 1, 2, 3, 4, 5, 6), (9,) * 8)
    assert encoding.encode_items(items) == "v00123456 v99999999"
    assert encoding.decode_items("v00123456 v99999999") == items
    assert encoding.decode_numbers(encoding.encode_numbers([1, 12, 3])) == (1, 12, 3)
    for decode in (encoding.decode_items, encoding.decode_numbers):
        with pytest.raises(ValueError, match="such as"):
            decode("123456")
