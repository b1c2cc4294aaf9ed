"""Turns responses into rows. Groups come from the layout, never from the browser's say-so."""

from categorylab.refusals import RefusedError
from categorylab.tasks.interface import Outcome
from categorylab.tasks.sorting.board import Layout
from categorylab.tasks.sorting.encoding import encode_item, encode_items, encode_numbers
from categorylab.tasks.sorting.payloads import Answer, Move, Sorted, Viewed, Work
from categorylab.tasks.sorting.views import starting_layout, trial_of
from categorylab.validation import Empty, Json
from categorylab_models.statistics.rand_index import adjusted_rand_index


def score(step: Json, setup: Json, tally: Json, reshown: bool, given: Json) -> Outcome:
    match step["type"]:
        case "sort":
            return _score_sort(step["trial"], trial_of(step, setup), reshown, given)
        case "choice":
            return _score_answer(step, trial_of(step, setup), tally, reshown, given)
    Empty.model_validate(given)
    return Outcome({})


def checked_draft(step: Json, setup: Json, given: Json) -> Json | None:
    if step["type"] != "sort" or (trial := trial_of(step, setup))["condition"]["supervised"]:
        return None
    work = Work.model_validate(given)
    _require_every_item(work.layout, trial)
    return work.model_dump(exclude_none=True)


def _require_every_item(layout: Layout, trial: Json) -> None:
    if len(layout.items) != len(trial["items"]):
        raise RefusedError("malformed", f"layout.items: this trial has {len(trial['items'])}")


def _score_sort(number: int, trial: Json, reshown: bool, given: Json) -> Outcome:
    start, supervised = starting_layout(trial), trial["condition"]["supervised"]
    if supervised:
        viewed = Viewed.model_validate(given)
        sort = Sorted(layout=start, moves=[], move_count=0, **viewed.model_dump())
    else:
        sort = Sorted.model_validate(given)
        _require_every_item(sort.layout, trial)
    groups = [box for (box,) in sort.layout.boxes_of_items()]
    truth = trial["categories"]
    row = trial["condition"] | {
        "items": encode_items(trial["items"]),
        "coherent_features": encode_numbers(feature + 1 for feature in trial["coherent"]),
        "true_categories": encode_numbers(category + 1 for category in truth),
        "groups": encode_numbers(groups),
        "adjusted_rand_index": None if supervised else adjusted_rand_index(groups, truth),
        "characters": encode_numbers(trial["characters"]),
        "sort_ms": None if reshown else sort.sort_ms,
        "moves": sort.move_count,
        "moves_stored": len(sort.moves),
        "item_px": sort.item_px,
        "reshown": reshown,
    }
    rows = {
        "sorting_sorts": [row],
        "sorting_layouts": _layout_rows(start, sort.layout, groups),
        "sorting_moves": _move_rows(sort.moves),
    }
    numbered = {table: [{"trial": number} | row for row in rows[table]] for table in rows}
    return Outcome({"layout": sort.layout.model_dump(), "right": 0}, numbered)


def _layout_rows(start: Layout, end: Layout, groups: list[int]) -> list[Json]:
    unset: Json = dict.fromkeys(("start_x", "start_y", "width", "height", "box"))
    placed = enumerate(zip(start.items, end.items, groups, strict=True), 1)
    rows = [
        unset
        | {"piece": "item", "number": number, "start_x": first.x, "start_y": first.y, "box": box}
        | last.model_dump()
        for number, (first, last, box) in placed
    ]
    given = {box.number: {"start_x": box.x, "start_y": box.y} for box in start.boxes}
    for box in end.boxes:
        rows.append(unset | {"piece": "box"} | given.get(box.number, {}) | box.model_dump())
    return rows


def _move_rows(moves: list[Move]) -> list[Json]:
    rows = [
        {"move": number} | move.model_dump(exclude={"changes"}) | change.model_dump()
        for number, move in enumerate(moves, 1)
        for change in move.changes
    ]
    return [row | {"line": line} for line, row in enumerate(rows, 1)]


def _score_answer(step: Json, trial: Json, tally: Json, reshown: bool, given: Json) -> Outcome:
    answer = Answer.model_validate(given)
    question = trial["questions"][step["question"] - 1]
    correct = answer.choice == question["right"]
    row = {
        "trial": step["trial"],
        "question": step["question"],
        "order": question["order"],
        "probe_item": None if question["probe_index"] is None else question["probe_index"] + 1,
        "probe": encode_item(question["probe"]),
        "option_1": encode_item(question["options"][0]),
        "option_2": encode_item(question["options"][1]),
        "right_option": question["right"] + 1,
        "response": answer.choice + 1,
        "correct": correct,
        "rt_ms": None if reshown else answer.rt_ms,
        "input": answer.input,
        "reshown": reshown,
    }
    return Outcome(
        tally | {"right": tally["right"] + correct},
        {"sorting_questions": [row]},
        ends_trial=step["question"] == len(trial["questions"]),
    )
