"""One participant's accuracy, and each round with all that its replay needs."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate

from categorylab.tasks.review import Chart, Review, RowsOf, Series, response_times
from categorylab.tasks.sorting.design import SortingDesign
from categorylab.tasks.sorting.encoding import decode_item, decode_items, decode_numbers
from categorylab.tasks.sorting.plan import CHARACTERS
from categorylab.tasks.sorting.views import as_characters
from categorylab.validation import Json

_PLACE = ("x", "y", "width", "height")


def review(design: SortingDesign, rows_of: RowsOf) -> Review:
    answers = sorted(rows_of("sorting_questions"), key=lambda a: (a["trial"], a["question"]))
    questions, pieces, moves = (
        _grouped(rows, "trial")
        for rows in (answers, rows_of("sorting_layouts"), rows_of("sorting_moves"))
    )
    rounds = [
        _round(sort, questions[trial], pieces[trial], moves[trial])
        for trial, (sort,) in sorted(_grouped(rows_of("sorting_sorts"), "trial").items())
    ]
    by_order = _grouped(answers, "order")
    curves = [
        Series("Items that they saw", _running_accuracy(by_order[1])),
        Series("New items", _running_accuracy(by_order[2])),
    ]
    length = design.trial_count()
    charts = [
        Chart("Right answers so far", "Round", length, "share", curves),
        response_times(answers, "Round", length),
    ]
    return Review(charts, rounds)


def _grouped(rows: Iterable[Json], by: str) -> defaultdict[int, list[Json]]:
    groups = defaultdict(list)
    for row in rows:
        groups[row[by]].append(row)
    return groups


def _running_accuracy(answers: Sequence[Json]) -> list[tuple[float, float]]:
    right = enumerate(accumulate(int(answer["correct"]) for answer in answers), 1)
    return [(a["trial"], total / asked) for a, (asked, total) in zip(answers, right, strict=True)]


def _round(sort: Json, questions: list[Json], pieces: list[Json], moves: list[Json]) -> Json:
    known = sort["characters"]
    characters = decode_numbers(known) if known else range(1, CHARACTERS + 1)
    items = [as_characters(item, characters) for item in decode_items(sort["items"])]
    groups: defaultdict[int, list[list[int]]] = defaultdict(list)
    for group, item in zip(decode_numbers(sort["groups"]), items, strict=True):
        groups[group].append(item)
    shown = [
        question
        | {
            name: as_characters(decode_item(question[name]), characters)
            for name in ("probe", "option_1", "option_2")
        }
        for question in questions
    ]
    placed = sum(piece["piece"] == "item" for piece in pieces) == len(items)
    replay = _replay(items, pieces, moves, sort["sort_ms"]) if placed else None
    return sort | {"groups": list(groups.values()), "questions": shown, "replay": replay}


def _replay(
    items: list[list[int]], pieces: list[Json], moves: list[Json], ms: float | None
) -> Json:
    """In the shapes that the participant's page works with."""
    ended = [{"piece": p["piece"], "number": p["number"]} | _place(p) for p in pieces]
    started = [
        change | {"x": piece["start_x"], "y": piece["start_y"]}
        for change, piece in zip(ended, pieces, strict=True)
        if piece["start_x"] is not None
    ]
    listed = [
        {name: lines[0][name] for name in ("action", "start_ms", "end_ms")}
        | {"changes": [{"piece": c["piece"], "number": c["number"]} | _place(c) for c in lines]}
        for lines in _grouped(moves, "move").values()
    ]
    return {
        "items": items,
        "start": _layout(started),
        "end": _layout(ended),
        "moves": listed if len(_layout(started)["items"]) == len(items) else [],
        "duration_ms": max([ms or 0, *(move["end_ms"] for move in moves)]),
    }


def _place(row: Json) -> Json:
    return {name: row[name] for name in _PLACE if row[name] is not None}


def _layout(pieces: list[Json]) -> Json:
    in_order = sorted(pieces, key=lambda piece: piece["number"])
    return {
        "items": [piece for piece in in_order if piece["piece"] == "item"],
        "boxes": [piece for piece in in_order if piece["piece"] == "box"],
    }
