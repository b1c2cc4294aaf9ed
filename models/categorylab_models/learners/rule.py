"""Rule: one hypothesis at a time (Equations 5–6).

Hypothesis 2i + a is "if feature i has value a answer 0, else 1".
"""

import numpy as np

from categorylab_models.learners import attention
from categorylab_models.learners.steps import Features, State, step

ABOUT = "Follows a rule about one feature, and draws a rule afresh after each error."

STATE = np.dtype(attention.FIELDS, align=True)


@step
def start(state: State, dimensions: int, chance: float) -> None:
    attention.start(state, 2 * dimensions, chance)


@step
def attended(state: State) -> tuple[int, int]:
    feature = state["focus"] // 2
    return feature, feature + 1


@step
def predict(state: State, features: Features) -> float:
    return 0.0 if features[attended(state)[0]] == state["focus"] % 2 else 1.0


@step
def update(state: State, features: Features, label: int, correct: bool, chance: float) -> None:
    attention.update(state, correct, chance)
