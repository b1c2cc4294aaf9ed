"""What one session's flags and exclusion rules are judged on."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import groupby
from typing import NamedTuple

from categorylab.store import quality
from categorylab.store.database import Connection, Row
from categorylab.studies.definition import Definition
from categorylab.tasks.conduct import TimedStep
from categorylab.validation import Json


class Run(NamedTuple):
    length: int
    wrong: int


@dataclass(frozen=True)
class Record:
    steps: Sequence[TimedStep]
    started_at: float = 0
    signals: Sequence[Row] = ()
    # During the task.
    reloads: int = 0
    failed_checks: int = 0
    simulated: bool = False

    @cached_property
    def choices(self) -> list[TimedStep]:
        return [step for step in self.steps if step.choice is not None]

    @cached_property
    def times(self) -> list[float]:
        return [step.rt_ms for step in self.choices if step.rt_ms is not None]

    @cached_property
    def signals_in_trials(self) -> list[Row]:
        """Looking away from the instructions, or during a rest, is nobody's business."""
        timed = {step.step for step in self.steps}
        return [signal for signal in self.signals if signal.step in timed]

    @property
    def times_away(self) -> int:
        return sum(signal.away for signal in self.signals_in_trials)

    def faster_than(self, milliseconds: int) -> int:
        return sum(time < milliseconds for time in self.times)

    def longest_run(self) -> Run:
        """Of one answer. A run that was mostly right only followed the labels."""
        groups = (list(run) for _, run in groupby(self.choices, lambda step: step.choice))
        runs = (Run(len(run), sum(not step.correct for step in run)) for run in groups)
        return max((run for run in runs if 3 * run.wrong >= run.length), default=Run(0, 0))


def read_record(connection: Connection, definition: Definition, session: Json) -> Record:
    rows_in = partial(quality.rows_in, connection, session["id"])
    task_start, trials = session["plan"]["task_start"], definition.task.trial_count()
    return Record(
        sorted(definition.task.timed_steps(rows_in)),
        started_at=session["started_at"],
        signals=rows_in("signals"),
        reloads=sum(
            each.step >= task_start and each.trials < trials for each in rows_in("interruptions")
        ),
        failed_checks=len({each.step for each in rows_in("answers") if each.correct is False}),
        simulated=session["kind"] == "simulated",
    )
