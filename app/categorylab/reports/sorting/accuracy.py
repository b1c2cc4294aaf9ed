"""Mean accuracy of participants and of the model, in every breakdown that the report shows."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import pandas as pd
from scipy.special import stdtrit

# The column that scores each source on a question: 0 or 1, or the model's chance of being right.
SCORES = {"participants": "correct", "model": "p_correct"}


class Breakdown(NamedTuple):
    factors: Sequence[str]
    among: Mapping[str, object] = {}


BREAKDOWNS = {
    "supervision": Breakdown(["supervision"]),
    "order": Breakdown(["supervision", "order"]),
    "first-asked": Breakdown(["supervision", "order"], {"question": 1}),
    "coherence": Breakdown(["supervision", "coherence"]),
    "sort-quality": Breakdown(["supervision", "sort_quality"]),
    "best-sorts": Breakdown(["supervision", "coherence"], {"sort_quality": "highest"}),
    "categories": Breakdown(["supervision", "categories"]),
    "category-size": Breakdown(["supervision", "items_per_category"]),
    "shape": Breakdown(["supervision", "categories", "items_per_category"]),
}


def questions_among(questions: pd.DataFrame, among: Mapping[str, object]) -> pd.DataFrame:
    for column, level in among.items():
        questions = questions[questions[column] == level]
    return questions


def accuracy_table(questions: pd.DataFrame, breakdown: Breakdown) -> pd.DataFrame:
    """Participants count equally, however many questions each has in a cell."""
    factors = list(breakdown.factors)
    cells = questions_among(questions, breakdown.among).groupby([*factors, "participant"])
    tables = []
    for source, score in SCORES.items():
        each = cells[score].agg(["mean", "count"]).groupby(factors)
        table = each.agg(
            participants=("mean", "count"), questions=("count", "sum"), accuracy=("mean", "mean")
        )
        margin = each["mean"].sem() * stdtrit(table["participants"] - 1, 0.975)
        table = table.assign(low=table["accuracy"] - margin, high=table["accuracy"] + margin)
        tables.append(table.reset_index().assign(source=source)[["source", *factors, *table]])
    return pd.concat(tables, ignore_index=True)
