"""A trial as a participant saw it."""

from collections.abc import Sequence
from dataclasses import dataclass

from categorylab_models.hbm.problem import Items, Labels, Problem
from categorylab_models.hbm.rivals import problem_seen_by
from categorylab_models.stimuli.sorting import Question


@dataclass(frozen=True)
class ObservedTrial:
    """A supervised trial has `given` categories, and any other the participant's own `sort`."""

    items: Items
    given: Labels | None
    sort: Labels | None
    questions: Sequence[Question]

    def problems_for(self, model: str) -> list[Problem]:
        return [
            problem_seen_by(
                model,
                self.items,
                self.given,
                self.sort,
                question.probe if question.probe_index is None else question.probe_index,
                question.options,
            )
            for question in self.questions
        ]
