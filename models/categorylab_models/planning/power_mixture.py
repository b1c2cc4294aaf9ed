"""The kinds of participant in a simulated study, and how common each is in a condition.

People's strategies depend on the condition: many guess in a hard one, and almost none in an easy
one. One set of weights for all conditions flattens the differences between them, and with those the
power. So a mixture has weights for the hardest and the easiest case, and a condition lies between.
"""

from functools import lru_cache

import numpy as np
import pandas as pd

from categorylab_models.arguments import Predictiveness
from categorylab_models.learners import MODELS
from categorylab_models.simulation.accuracy import simulate

ENDS = ["weight_hard", "weight_easy"]
# Limited's mean accuracy at the two ends.
_HARDEST, _EASIEST = 0.55, 0.87

# model, lapse, weight_hard, weight_easy
_DEFAULT = [
    ("optimal", 0.0, 0.012, 0.086),
    ("optimal", 0.1, 0.0, 0.009),
    ("optimal", 0.2, 0.0, 0.769),
    ("rule", 0.0, 0.619, 0.136),
    ("random", 0.0, 0.369, 0.0),
]


def default_mixture() -> pd.DataFrame:
    """`mixture_from_pilot` of 40 participants in Experiment 1 of Vong et al. (2019)."""
    return checked_mixture(pd.DataFrame(_DEFAULT, columns=["model", "lapse", *ENDS]))


def ease(predictiveness: Predictiveness, blocks: int, trials_per_block: int) -> float:
    """From 0 for the hardest conditions to 1 for the easiest, by how well Limited does in them."""
    return _ease(tuple(predictiveness), blocks, trials_per_block)


@lru_cache(maxsize=1024)  # Every batch of simulated studies asks again.
def _ease(predictiveness: tuple[float, ...], blocks: int, trials_per_block: int) -> float:
    curve = simulate(
        "limited",
        predictiveness,
        seed=0,
        runs=2000,
        blocks=blocks,
        trials_per_block=trials_per_block,
    )
    return float(np.interp(curve.mean(), [_HARDEST, _EASIEST], [0, 1]))


def checked_mixture(mixture: pd.DataFrame) -> pd.DataFrame:
    """With weights that sum to 1 at each end. A single `weight` column stands for both ends."""
    if isinstance(mixture, pd.DataFrame) and "weight" in mixture:
        mixture = mixture.assign(**dict.fromkeys(ENDS, mixture["weight"]))
    columns = ["model", "lapse", *ENDS]
    if not isinstance(mixture, pd.DataFrame) or not set(columns) <= set(mixture):
        raise ValueError(
            "mixture must be a data frame with the columns model, lapse, weight "
            "(or weight_hard and weight_easy)"
        )
    rows = mixture[columns].astype({"model": object}).reset_index(drop=True)
    if unknown := [model for model in rows["model"].unique() if model not in MODELS]:
        raise ValueError(f"unknown model {unknown[0]!r}; choose from {', '.join(MODELS)}")
    for column in columns[1:]:
        rows[column] = pd.to_numeric(rows[column], errors="coerce").astype(float)
    if not rows["lapse"].between(0, 1).all():
        raise ValueError("every lapse in mixture must lie between 0 and 1")
    for end in ENDS:
        if not (rows[end].between(0, np.inf, inclusive="left").all() and rows[end].any()):
            raise ValueError("every weight in mixture must be 0 or more, and at least one above 0")
        rows[end] /= rows[end].sum()
    return rows
