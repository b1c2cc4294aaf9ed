"""A session's trials, as flags and exclusion rules see them."""

from collections.abc import Iterator

from categorylab.tasks.classification.design import ClassificationDesign
from categorylab.tasks.classification.steps import TABLE
from categorylab.tasks.conduct import RowsIn, TimedStep


def timed_steps(design: ClassificationDesign, rows_in: RowsIn) -> Iterator[TimedStep]:
    feedback_ms = delay_ms = 0.0
    for trial in rows_in(TABLE):
        own_delay_ms = trial.feedback_delay_ms or 0
        yield TimedStep(
            trial.step,
            trial.received_at,
            trial.rt_ms,
            lead_ms=feedback_ms + (trial.blank_ms or design.blank_ms),
            network_ms=delay_ms + own_delay_ms,
            choice=trial.response,
            correct=trial.correct,
            input=trial.input,
        )
        feedback_ms, delay_ms = trial.feedback_ms or design.feedback_ms, own_delay_ms
