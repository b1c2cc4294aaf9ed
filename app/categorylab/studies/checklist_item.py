"""One line of the checklist that comes before opening a study."""

from typing import Literal, NamedTuple


class Item(NamedTuple):
    # Only "stop" keeps a study from opening.
    level: Literal["stop", "warning", "ok"]
    text: str
    # The dashboard's endpoint, taking the study's name, at which it is put right.
    page: str | None = None
    anchor: str | None = None
