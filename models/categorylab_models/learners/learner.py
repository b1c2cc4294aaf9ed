"""One learner, stepping trial by trial."""

import numpy as np
from numpy.typing import ArrayLike

from categorylab_models.arguments import MAX_FEATURES, checked_integer, checked_seed
from categorylab_models.learners.chances import draw_answer, start_chance, update_chance
from categorylab_models.learners.registry import steps_of
from categorylab_models.learners.steps import Features
from categorylab_models.randomness import LEARNER_STREAM, open_stream


class Learner:
    """Runs the simulation's own steps uncompiled. Instances share nothing with each other."""

    def __init__(self, model: str, dimensions: int, seed: int) -> None:
        self.model = model
        self.dimensions = checked_integer("dimensions", dimensions, 1, MAX_FEATURES)
        self._steps = steps_of(model)
        self._state = np.zeros(1, self._steps.STATE)[0]
        self._trial = 0
        self._answers: dict[bytes, int] = {}  # On this trial, by features.
        with np.errstate(over="ignore"):
            self._stream = open_stream(checked_seed(seed), LEARNER_STREAM)
            self._steps.start(self._state, self.dimensions, start_chance(self._stream))

    def predict(self, features: ArrayLike) -> int:
        """The answer, 0 or 1. Asking again before `update` gives the same one."""
        return self._answer(self._checked(features))

    def update(self, features: ArrayLike, label: int) -> None:
        """End the trial. The learner judges itself by what `predict` answers for `features`."""
        shown, label = self._checked(features), checked_integer("label", label, 0, 1)
        correct = self._answer(shown) == label
        with np.errstate(over="ignore"):
            chance = update_chance(self._stream, self._trial)
        self._steps.update(self._state, shown, label, correct, chance)
        self._trial += 1
        self._answers.clear()

    def _answer(self, shown: Features) -> int:
        if (key := shown.tobytes()) not in self._answers:
            probability = self._steps.predict(self._state, shown)
            with np.errstate(over="ignore"):
                self._answers[key] = int(draw_answer(self._stream, self._trial, probability))
        return self._answers[key]

    def _checked(self, features: ArrayLike) -> Features:
        values = np.asarray(features)
        if values.shape != (self.dimensions,) or any(v not in (0, 1) for v in values.tolist()):
            raise ValueError(
                f"features must be {self.dimensions} values, each 0 or 1, not {features!r}"
            )
        return values.astype(np.int64)
