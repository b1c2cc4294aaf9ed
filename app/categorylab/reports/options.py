"""How an analysis is to be run."""

from __future__ import annotations

from collections.abc import Callable, MutableMapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from categorylab.errors import InputError

if TYPE_CHECKING:
    from categorylab.studies.definition import Definition

# Called with the share of the work done (0 to 1) and what is being done now.
Progress = Callable[[float, str], None]


@dataclass(frozen=True)
class AnalysisOptions:
    include_incomplete: bool = False
    runs: int = 10_000
    seed: int = 1
    # The two parameters of the Beta prior on each participant's lapse rate.
    lapse_prior: tuple[float, float] = (1, 2)
    # Models' predictions from earlier analyses of the same study, by a hash of their inputs.
    cache: MutableMapping[str, bytes] | None = None
    # The whole study, for what the methods say of all but the task.
    definition: Definition | None = None

    def __post_init__(self) -> None:
        if not all(0.1 <= parameter <= 100 for parameter in self.lapse_prior):
            raise InputError("The lapse prior takes two numbers from 0.1 to 100.")
