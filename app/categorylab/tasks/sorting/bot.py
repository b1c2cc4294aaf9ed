"""One of the models, playing the task from what a browser is sent."""

from collections.abc import Sequence
from itertools import accumulate
from math import ceil
from random import Random

from categorylab.errors import InputError
from categorylab.tasks.interface import Bot
from categorylab.tasks.sorting import board
from categorylab.validation import Json
from categorylab_models import hbm
from categorylab_models.stimuli.sorting import Item

# The models say nothing about time.
_MOVE_MS = 3000
_ANSWER_MS = 6000


class Guesser(Bot):
    """Deals the items into two groups, and tosses a coin for each question."""

    def __init__(self, seed: int) -> None:
        self._random = Random(seed)
        self._supervised = False

    def respond(self, view: Json) -> Json:
        if view["type"] == "choice":
            rt_ms = round(_ANSWER_MS * self._random.lognormvariate(0, 0.5))
            return {"choice": self._choose(view), "rt_ms": rt_ms, "input": "simulated"}
        if view["type"] != "sort":
            return {}
        self._supervised = view["supervised"]
        if self._supervised:
            return {"sort_ms": _ANSWER_MS}
        return _laid_out(self._sort(view["items"]))

    def _sort(self, items: Sequence[Sequence[int]]) -> Sequence[int]:
        return self._random.sample([0, 1], len(items), counts=[len(items) - 1] * 2)

    def _choose(self, view: Json) -> int:
        return self._random.randrange(2)


class SortingBot(Guesser):
    def __init__(self, model: str, seed: int) -> None:
        if model not in hbm.SORTING_MODELS:
            known = ", ".join(hbm.SORTING_MODELS)
            raise InputError(f"There is no model '{model}'. Choose from {known}.")
        super().__init__(seed)
        self._sorter = hbm.SimulatedSorter(model, seed)

    def _sort(self, items: Sequence[Sequence[int]]) -> Sequence[int]:
        return self._sorter.sort(_as_values(items))

    def _choose(self, view: Json) -> int:
        *items, probe, first, second = _as_values([*view["items"], view["probe"], *view["options"]])
        layout = board.Layout.model_validate(view["layout"])
        groups = [box - 1 for (box,) in layout.boxes_of_items()]
        given, sort = (groups, None) if self._supervised else (None, groups)
        seen = items.index(probe) if probe in items else probe
        return self._sorter.choose(items, given, sort, seen, [first, second])


def _as_values(items: Sequence[Sequence[int]]) -> list[Item]:
    """Numbers each feature's characters as they first appear, which is all that a viewer can do."""
    known = [list(dict.fromkeys(characters)) for characters in zip(*items, strict=True)]
    return [tuple(map(list.index, known, item)) for item in items]


def _laid_out(groups: Sequence[int]) -> Json:
    """A sort with each group in an upright strip, and the moves that make it."""
    rows = board.HEIGHT // board.ITEM_SIDE
    columns = {group: ceil(groups.count(group) / rows) for group in sorted(set(groups))}
    width, height = board.WIDTH // sum(columns.values()), board.HEIGHT // rows
    lefts = dict(zip(columns, accumulate(columns.values(), initial=0), strict=False))
    items = []
    for index, group in enumerate(groups):
        column, row = divmod(groups[:index].count(group), rows)
        x, y = (lefts[group] + column) * width, row * height
        items.append({"x": x + width // 2, "y": y + height // 2})
    boxes = [
        {"number": group + 1, "x": lefts[group] * width, "y": 0}
        | {"width": count * width, "height": board.HEIGHT}
        for group, count in columns.items()
    ]
    changes = [
        *(("move_item", {"piece": "item", "number": n} | at) for n, at in enumerate(items, 1)),
        *(("draw_box", {"piece": "box"} | box) for box in boxes),
    ]
    moves = [
        {
            "action": action,
            "start_ms": index * _MOVE_MS,
            "end_ms": (index + 1) * _MOVE_MS,
            "input": "simulated",
            "changes": [change],
        }
        for index, (action, change) in enumerate(changes)
    ]
    return {
        "layout": {"items": items, "boxes": boxes},
        "moves": moves,
        "move_count": len(moves),
        "sort_ms": len(moves) * _MOVE_MS,
    }
