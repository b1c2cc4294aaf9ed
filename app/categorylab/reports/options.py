"""How an analysis is to be run."""

from collections.abc import Callable
from dataclasses import dataclass

# Called with the share of the work done (0 to 1) and what is being done now.
Progress = Callable[[float, str], None]


@dataclass(frozen=True)
class AnalysisOptions:
    include_incomplete: bool = False
    runs: int = 10_000
    seed: int = 1
