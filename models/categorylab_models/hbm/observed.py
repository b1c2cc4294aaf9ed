"""A trial as a participant saw it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from categorylab_models.hbm.effort import FULL, Effort
from categorylab_models.hbm.problem import Items, Labels, Probe, numbered_groups
from categorylab_models.hbm.rivals import PREDICTORS, Prediction, problem_seen_by
from categorylab_models.stimuli.sorting import Question


@dataclass(frozen=True)
class ObservedTrial:
    """A supervised trial has `given` categories, and any other the participant's own `sort`."""

    items: Items
    given: Labels | None
    sort: Labels | None
    questions: Sequence[Question]

    def predictions(
        self, models: Sequence[str], seed: int, effort: Effort = FULL
    ) -> list[list[Prediction]]:
        """By question, and then by model."""
        if self.given is not None:
            models = ["hbm" if model == "own_sort" else model for model in models]
        rows = []
        for asked in self._asked():
            made = {}
            for model in dict.fromkeys(models):
                problem = problem_seen_by(model, self.items, self.given, self.sort, *asked)
                made[model] = PREDICTORS[model](problem, np.uint64(seed), effort)
            rows.append([made[model] for model in models])
        return rows

    def content(self) -> list[object]:
        """All that the predictions depend on, whatever the groups are called."""
        labels = self.sort if self.given is None else self.given
        groups = None if labels is None else numbered_groups(labels)
        return [self.items, self.given is None, groups, self._asked()]

    def _asked(self) -> list[tuple[Probe, Items]]:
        return [
            (each.probe if each.probe_index is None else each.probe_index, each.options)
            for each in self.questions
        ]
