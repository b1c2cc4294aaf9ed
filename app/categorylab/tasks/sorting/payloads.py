"""What the sorting page may send."""

from typing import Literal, Self

from pydantic import Field, model_validator

from categorylab.tasks.sorting.board import MOST_BOXES, Layout, X, Y
from categorylab.validation import Input, Milliseconds, Pixels, StrictModel

# The page stops listing a trial's moves here, and goes on counting them. A request that lists this
# many is well under the server's limit on size.
MOST_CHANGES = 2000


class Change(StrictModel):
    """Where a move left an item or a box. A box that it removed is nowhere."""

    piece: Literal["item", "box"]
    number: int = Field(ge=1, le=MOST_BOXES)
    x: X | None = None
    y: Y | None = None
    width: X | None = None
    height: Y | None = None


class Move(StrictModel):
    action: Literal["move_item", "draw_box", "move_box", "resize_box", "delete_box", "undo"]
    start_ms: Milliseconds
    end_ms: Milliseconds
    input: Input
    changes: list[Change] = Field(min_length=1)


class Work(StrictModel):
    """A sort so far. This is also its draft."""

    layout: Layout
    moves: list[Move] = Field(max_length=MOST_CHANGES)
    move_count: int = Field(ge=0, le=10**9)

    @model_validator(mode="after")
    def _moves_add_up(self) -> Self:
        changes = [change for move in self.moves for change in move.changes]
        if len(changes) > MOST_CHANGES:
            raise ValueError(f"moves can list at most {MOST_CHANGES} changes")
        if len(self.moves) > self.move_count:
            raise ValueError("move_count is less than the number of moves")
        if any(c.piece == "item" and c.number > len(self.layout.items) for c in changes):
            raise ValueError("a move names an item that is not there")
        return self


class Viewed(StrictModel):
    """The response to items that came in their groups."""

    sort_ms: Milliseconds
    item_px: Pixels | None = None


class Sorted(Work, Viewed):
    @model_validator(mode="after")
    def _is_finished(self) -> Self:
        for number, boxes in enumerate(self.layout.boxes_of_items(), 1):
            if len(boxes) != 1:
                raise ValueError(f"item {number} must be in exactly one box, not {len(boxes)}")
        return self


class Answer(StrictModel):
    choice: int = Field(ge=0, le=1)
    rt_ms: Milliseconds
    input: Input
