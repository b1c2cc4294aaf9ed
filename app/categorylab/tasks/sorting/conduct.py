"""A session's sorts and answers, as flags and exclusion rules see them."""

from collections.abc import Iterator

from categorylab.tasks.conduct import RowsIn, TimedStep
from categorylab.tasks.sorting.design import SortingDesign


def timed_steps(design: SortingDesign, rows_in: RowsIn) -> Iterator[TimedStep]:
    for sort in rows_in("sorting_sorts"):
        yield TimedStep(sort.step, sort.received_at, sort.sort_ms)
    for answer in rows_in("sorting_questions"):
        yield TimedStep(
            answer.step,
            answer.received_at,
            answer.rt_ms,
            lead_ms=design.blank_ms,
            choice=answer.response,
            correct=answer.correct,
            input=answer.input,
        )
