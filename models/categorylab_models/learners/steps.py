"""What a learner's module provides."""

from typing import Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from categorylab_models.compilation import Function, compilable

# One row of a structured array, so that a population of learners is one array.
State: TypeAlias = np.void
# Signed and wide, so that arithmetic on them gives the same, compiled or not.
Features: TypeAlias = NDArray[np.int64]


def step(function: Function) -> Function:
    """Marks a function of a learner, written in the Python and NumPy that Numba compiles."""
    return compilable(function, makes_arrays=True)


class Steps(Protocol):
    """The functions, and any that they call, are marked `@step`.

    None draws random numbers: `chance` is uniform on [0, 1). Features and labels are 0 or 1.
    """

    @property
    def ABOUT(self) -> str:  # noqa: N802
        """One sentence for reports and the dashboard, with the learner as its unspoken subject."""

    @property
    def STATE(self) -> np.dtype[np.void]: ...  # noqa: N802

    def start(self, state: State, dimensions: int, chance: float) -> None:
        """Forget everything: `state` may hold what an earlier learner left."""

    def attended(self, state: State) -> tuple[int, int]:
        """The start and stop of the features that the next `predict` and `update` may read."""

    def predict(self, state: State, features: Features) -> float:
        """The probability of answering 1."""

    def update(
        self, state: State, features: Features, label: int, correct: bool, chance: float
    ) -> None:
        """Learn from the label, and from whether the learner's own answer was `correct`."""
