"""What flags and exclusion rules need of a task."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

# Gives one session's rows of a table, in order of step.
RowsIn = Callable[[str], Sequence[Any]]


class TimedStep(NamedTuple):
    step: int
    received_at: float
    # By the browser's clock. None if the step was shown again after a reload.
    rt_ms: float | None
    # How long the page took between getting the step and showing it, if it came straight after
    # another timed step. And any wait for the network that the page measured around it.
    lead_ms: float = 0
    network_ms: float = 0
    # Only for a choice between answers.
    choice: int | None = None
    correct: bool | None = None
    input: str | None = None
