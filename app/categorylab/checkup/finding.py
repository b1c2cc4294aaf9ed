"""The outcome of one check."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    level: Literal["ok", "warning", "fault"]
    topic: str
    # Unless all is well, it ends with what to do.
    text: str
