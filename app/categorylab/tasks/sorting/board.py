"""The board that items and boxes lie on. Its units are the same on every screen."""

from collections.abc import Sequence
from math import ceil
from typing import Annotated, Self

from pydantic import Field, model_validator

from categorylab.tasks.sorting.design import MOST_ITEMS
from categorylab.validation import StrictModel, distinct

WIDTH, HEIGHT = 1000, 680
ITEM_SIDE = 112
# Enough for every item to have its own.
MOST_BOXES = MOST_ITEMS
_PITCH = ITEM_SIDE + 10
_PADDING = 12
_LEAST_GAP = 16

X = Annotated[int, Field(ge=0, le=WIDTH)]
Y = Annotated[int, Field(ge=0, le=HEIGHT)]


class Point(StrictModel):
    x: X
    y: Y


class Box(Point):
    number: int = Field(ge=1, le=MOST_BOXES)
    width: X
    height: Y

    @model_validator(mode="after")
    def _on_the_board(self) -> Self:
        if self.x + self.width > WIDTH or self.y + self.height > HEIGHT:
            raise ValueError("the box reaches beyond the board")
        return self

    def holds(self, centre: Point) -> bool:
        """`holds` in sorting-layout.js is the same rule. Whole numbers keep the two in step."""
        return self.x < centre.x < self.x + self.width and self.y < centre.y < self.y + self.height


class Layout(StrictModel):
    # Each item's centre.
    items: list[Point] = Field(max_length=MOST_ITEMS)
    boxes: list[Box] = Field(max_length=MOST_BOXES)

    @model_validator(mode="after")
    def _boxes_can_be_told_apart(self) -> Self:
        distinct([box.number for box in self.boxes], "box numbers")
        return self

    def boxes_of_items(self) -> list[list[int]]:
        return [[box.number for box in self.boxes if box.holds(item)] for item in self.items]


def in_rows(count: int) -> Layout:
    """Along the top, which leaves the rest of the board to sort in."""
    columns = min(count, WIDTH // _PITCH)
    left = (WIDTH - columns * _PITCH) // 2
    return Layout(items=_grid(count, columns, left, _PADDING), boxes=[])


def in_boxes(categories: Sequence[int]) -> Layout:
    """A box for each category, evenly spaced. The categories are equal in size."""
    names = sorted(set(categories))
    size = len(categories) // len(names)
    inner, outer = _columns(len(names), size)
    width, height = _box_size(size, inner)
    gap_x, gap_y = _gaps(len(names), outer, width, height)
    boxes, places = [], {}
    for index, name in enumerate(names):
        row, column = divmod(index, outer)
        x, y = gap_x + column * (width + gap_x), gap_y + row * (height + gap_y)
        boxes.append(Box(number=index + 1, x=x, y=y, width=width, height=height))
        places[name] = iter(_grid(size, inner, x + _PADDING, y + _PADDING))
    return Layout(items=[next(places[name]) for name in categories], boxes=boxes)


def _grid(count: int, columns: int, left: int, top: int) -> list[Point]:
    cells = (divmod(index, columns) for index in range(count))
    middle = _PITCH // 2
    return [Point(x=left + c * _PITCH + middle, y=top + r * _PITCH + middle) for r, c in cells]


def _box_size(items: int, columns: int) -> tuple[int, int]:
    return columns * _PITCH + 2 * _PADDING, ceil(items / columns) * _PITCH + 2 * _PADDING


def _gaps(boxes: int, columns: int, width: int, height: int) -> tuple[int, int]:
    rows = ceil(boxes / columns)
    return (WIDTH - columns * width) // (columns + 1), (HEIGHT - rows * height) // (rows + 1)


def _columns(boxes: int, size: int) -> tuple[int, int]:
    """Of items in a box and of boxes on the board: the fewest holes, then the widest gaps."""
    fitting = []
    for inner in range(1, size + 1):
        for outer in range(1, boxes + 1):
            gap = min(_gaps(boxes, outer, *_box_size(size, inner)))
            if gap >= _LEAST_GAP:
                holes = -size % inner + -boxes % outer
                fitting.append((holes, -gap, inner, outer))
    return min(fitting)[-2:]
