"""One progress bar over several stages of work."""

from collections.abc import Callable, Mapping

from categorylab.reports.options import Progress

# Told the share of one stage that is done.
StageProgress = Callable[[float], None]

# On the dashboard each report is a write to the database, which participants are using too.
_SMALLEST_STEP = 0.002


class Stages:
    """Each stage gets a stretch of the bar in proportion to its expected cost."""

    def __init__(self, progress: Progress, costs: Mapping[str, float]) -> None:
        self._progress = progress
        self._costs = costs

    def begin(self, stage: str) -> StageProgress:
        costs = list(self._costs.values())
        before = sum(costs[: list(self._costs).index(stage)])
        reported = -1.0

        def advance(share: float) -> None:
            nonlocal reported
            done = (before + share * self._costs[stage]) / sum(costs)
            if done - reported >= _SMALLEST_STEP:
                reported = done
                self._progress(done, stage)

        advance(0)
        return advance
