"""The kinds of participant in a simulated study: a frame of model, lapse and weight."""

import numpy as np
import pandas as pd

from categorylab_models.learners import MODELS

_COLUMNS = ["model", "lapse", "weight"]
# The labels are a fair coin, so no habit of guessing does better or worse than Random.
_SIMULATED_AS = {model: model for model in MODELS} | {"guesser": "random"}

# Each model's mean probability, and the mean lapse rate in each third of that probability.
_DEFAULT = {
    "optimal": (0.31, [0.14, 0.22, 0.49]),
    "rule": (0.28, [0.05, 0.12, 0.31]),
    "limited": (0.24, [0.10, 0.17, 0.45]),
    "random": (0.11, [0.0]),
    "guesser": (0.06, [0.0]),
}


def default_mixture() -> pd.DataFrame:
    """A summary of the fits to 40 participants in the task of Vong et al. (2019), Experiment 1."""
    rows = [
        (model, lapse, weight / len(lapses))
        for model, (weight, lapses) in _DEFAULT.items()
        for lapse in lapses
    ]
    return pd.DataFrame(rows, columns=_COLUMNS)


def mixture_from_fits(fits: pd.DataFrame) -> pd.DataFrame:
    """From a pilot's participant, model, probability and lapse.

    Each participant has the same weight, shared among the models by their probabilities.
    """
    fits = _checked_rows(fits, "fits", "probability", "participant")
    totals = fits.groupby("participant")["probability"].transform("sum")
    if not (totals > 0).all():
        raise ValueError(
            "every participant in fits needs a name and a model of probability above 0"
        )
    mixture = fits.assign(weight=fits["probability"] / totals / fits["participant"].nunique())
    return mixture.loc[mixture["weight"] > 0, _COLUMNS].reset_index(drop=True)


def checked_mixture(mixture: pd.DataFrame) -> pd.DataFrame:
    """With models that can be simulated, and weights that sum to 1."""
    mixture = _checked_rows(mixture, "mixture", "weight")
    return mixture.assign(
        model=mixture["model"].map(_SIMULATED_AS),
        weight=mixture["weight"] / mixture["weight"].sum(),
    )


def _checked_rows(rows: pd.DataFrame, name: str, weight: str, *others: str) -> pd.DataFrame:
    columns = [*others, "model", "lapse", weight]
    if not isinstance(rows, pd.DataFrame) or not set(columns) <= set(rows):
        raise ValueError(f"{name} must be a data frame with the columns {', '.join(columns)}")
    rows = rows[columns].astype({"model": object}).reset_index(drop=True)
    if unknown := [model for model in rows["model"].unique() if model not in _SIMULATED_AS]:
        raise ValueError(f"unknown model {unknown[0]!r}; choose from {', '.join(_SIMULATED_AS)}")
    for column in ("lapse", weight):
        rows[column] = pd.to_numeric(rows[column], errors="coerce").astype(float)

    # Someone at chance needs no lapse rate.
    rows.loc[rows["lapse"].isna() & (rows["model"].map(_SIMULATED_AS) == "random"), "lapse"] = 0.0
    if not rows["lapse"].between(0, 1).all():
        raise ValueError(f"every lapse in {name} must lie between 0 and 1")
    if not (rows[weight].between(0, np.inf, inclusive="left").all() and rows[weight].any()):
        raise ValueError(f"every {weight} in {name} must be 0 or more, and at least one above 0")
    return rows
