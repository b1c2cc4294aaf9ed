"""People's learning curves (Figures 3 and 4)."""

from collections.abc import Sequence

import pandas as pd
from scipy.special import stdtrit


def learning_curves(
    blocks: pd.DataFrame, by: Sequence[str] = ("structure", "dimensions")
) -> pd.DataFrame:
    """Mean accuracy per group and block, with a 95% t interval over participants."""
    accuracy = blocks["accuracy"].astype(float)
    groups = blocks.assign(accuracy=accuracy).dropna(subset="accuracy").groupby([*by, "block"])
    curves = groups["accuracy"].agg(participants="count", accuracy="mean", standard_error="sem")
    margin = curves.pop("standard_error") * stdtrit(curves["participants"] - 1, 0.975)
    curves["low"] = curves["accuracy"] - margin
    curves["high"] = curves["accuracy"] + margin
    return curves.reset_index()
